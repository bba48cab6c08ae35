#pragma once

#include "../io/collections.hpp"
#include "grid.hpp"

namespace solverkit {

/// For `char`, a line a row: a space is a cell, but blank lines and blanks after a row are skipped.
/// For any other type, a token a cell. Throws as Input does.
template <typename T>
Grid<T> read_grid(Input& in, Size size) {
    if constexpr (std::is_same_v<T, char>) {
        Grid<T> grid(size, 0);
        const auto width = static_cast<std::size_t>(size.columns);
        for (Cell first; size.contains(first);) {
            const std::string row = in.line();
            const auto used = row.find_last_not_of(" \t") + 1;
            if (used == 0 && row.size() < width) continue;
            if (used > width || row.size() < width)
                in.refuse(row, row.size() < width ? "a longer row" : "a shorter row");
            row.copy(&grid[first], width);
            ++first.row;
        }
        return grid;
    } else {
        std::vector<T> values(static_cast<std::size_t>(size.rows * size.columns));
        in >> values;
        return {std::move(values), size};
    }
}

}  // namespace solverkit
