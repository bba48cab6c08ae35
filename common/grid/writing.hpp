#pragma once

#include <utility>

#include "common/grid/canvas.hpp"
#include "common/grid/grid.hpp"
#include "common/io/output.hpp"

namespace solverkit {

/// `row column`, from 1, on a line of its own.
inline void write_cell_line(Output& out, Cell cell) {
    out.write_short([cell](char* text) {
        text = detail::put_integer(text, cell.row + 1);
        *text++ = ' ';
        text = detail::put_integer(text, cell.column + 1);
        *text++ = '\n';
        return text;
    });
}

/// Streams `[[row,column],...]`, from 1. `for_each_cell` is called with the function to call for each cell.
template <typename ForEachCell>
void write_json_cells(Output& out, const ForEachCell& for_each_cell) {
    std::string_view opening = "[";
    out << '[';
    for_each_cell([&](Cell cell) {
        out << opening << cell.row + 1 << ',' << cell.column + 1 << ']';
        opening = ",[";
    });
    out << ']';
}

/// The parameters of a terminal's colour sequence, such as "1;32". Empty means the terminal's own colours.
using Ink = std::string_view;

inline void write_ink(Output& out, Ink ink) { out << "\x1b[0" << (ink.empty() ? "" : ";") << ink << 'm'; }

/// Writes the canvas with `ink_at(cell)` for each cell. Without its colour sequences it is the plain text.
template <typename InkAt>
void write_in_color(Output& out, const Canvas& canvas, const InkAt& ink_at) {
    Ink current;
    for (const Cell cell : Cells(canvas.size())) {
        const Ink ink = ink_at(cell);
        if (ink != current) write_ink(out, ink);
        current = ink;
        out << canvas.at(cell);
        if (cell.column + 1 < canvas.size().columns) continue;
        if (!std::exchange(current, {}).empty()) write_ink(out, {});
        out << '\n';
    }
}

}  // namespace solverkit
