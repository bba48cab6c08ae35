#pragma once

#include "common/grid/cell.hpp"
#include "common/io/writer.hpp"

namespace solverkit {

/// `row column`, from 1, on a line of its own.
inline void write_cell_line(Writer& out, Cell cell) { out << cell.row + 1 << ' ' << cell.column + 1 << '\n'; }

/// Streams `[[row,column],...]`, from 1. `for_each_cell` is called with the function to call for each cell.
template <typename ForEachCell>
void write_json_cells(Writer& out, const ForEachCell& for_each_cell) {
    std::string_view opening = "[";
    out << '[';
    for_each_cell([&](Cell cell) {
        out << opening << cell.row + 1 << ',' << cell.column + 1 << ']';
        opening = ",[";
    });
    out << ']';
}

}  // namespace solverkit
