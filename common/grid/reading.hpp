#pragma once

#include "../io/input.hpp"
#include "grid.hpp"

namespace solverkit {

/// For `char`, a line a row: a space is a cell, but blank lines and blanks after a row are skipped.
/// For any other type, a token a cell. Throws InputError.
template <typename T>
Grid<T> read_grid(Input& in, Size size) {
    Grid<T> grid(size, T{});
    if constexpr (std::is_same_v<T, char>) {
        const auto width = static_cast<std::size_t>(size.columns);
        for (std::int64_t row = 0; row < size.rows && width > 0;) {
            const std::string line = in.line();
            const std::size_t used = line.find_last_not_of(" \t") + 1;
            if (used == 0 && line.size() < width) continue;
            if (used > width || line.size() < width) {
                Input::refuse("a row of " + std::to_string(used) + " characters", std::to_string(width),
                              in.line_number() - 1);
            }
            line.copy(&grid[{row++, 0}], width);
        }
    } else {
        for (const Cell cell : Cells(size)) grid[cell] = in.read<T>();
    }
    return grid;
}

}  // namespace solverkit
