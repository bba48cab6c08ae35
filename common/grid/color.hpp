#pragma once

#include "common/grid/canvas.hpp"
#include "common/io/writer.hpp"

namespace solverkit {

/// The parameters of a terminal's colour sequence, such as "1;32". Empty means the terminal's own colours.
using Ink = std::string_view;

inline void write_ink(Writer& out, Ink ink) { out << "\x1b[0" << (ink.empty() ? "" : ";") << ink << 'm'; }

/// Writes the canvas with `ink_at(cell)` for each cell. Without its colour sequences it is the plain text.
template <typename InkAt>
void write_in_color(Writer& out, const Canvas& canvas, const InkAt& ink_at) {
    for (Cell cell; cell.row < canvas.size().rows; ++cell.row) {
        Ink current;
        for (cell.column = 0; cell.column < canvas.size().columns; ++cell.column) {
            const Ink ink = ink_at(cell);
            if (ink != current) write_ink(out, ink);
            current = ink;
            out << canvas.at(cell);
        }
        if (!current.empty()) write_ink(out, {});
        out << '\n';
    }
}

}  // namespace solverkit
