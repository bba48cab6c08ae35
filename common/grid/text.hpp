#pragma once

#include "../io/collections.hpp"
#include "grid.hpp"

namespace solverkit {
namespace detail {

/// A row's width without the blanks after it.
inline std::size_t used_width(std::string_view row) { return row.find_last_not_of(" \t") + 1; }

[[noreturn, gnu::cold]] inline void refuse_row(const Input& in, std::string_view row, std::size_t width) {
    const std::size_t found = row.size() < width ? row.size() : used_width(row);
    in.refuse(row, "a row of width " + std::to_string(width) + ", not " + std::to_string(found));
}

}  // namespace detail

/// For `char`, a line a row: a space is a cell, but blank lines and blanks after a row are skipped.
/// For any other type, a token a cell. Throws as Input does.
template <typename T>
Grid<T> read_grid(Input& in, Size size) {
    if constexpr (std::is_same_v<T, char>) {
        Grid<T> grid(size, 0);
        const auto width = static_cast<std::size_t>(size.columns);
        for (Cell first; size.contains(first);) {
            const std::string row = in.line();
            const std::size_t used = detail::used_width(row);
            if (used == 0 && row.size() < width) continue;
            if (used > width || row.size() < width) detail::refuse_row(in, row, width);
            row.copy(&grid[first], width);
            ++first.row;
        }
        return grid;
    } else {
        std::vector<T> values(detail::area_of(size));
        detail::read_each(in, values);
        return {std::move(values), size};
    }
}

/// Rows of characters, up to an empty line or the end of input. Blank lines before them are skipped.
/// Blanks at a row's end are cells only as far as another row has something else.
template <typename T>
Grid<char> read_grid(Input& in) {
    static_assert(std::is_same_v<T, char>, "only a grid of char needs no size: write read_grid<T>(in, size)");
    std::vector<std::string> rows;
    std::size_t width = 0;
    std::size_t shortest = std::string::npos;
    while (!in.at_end()) {
        std::string row = in.line();
        const std::size_t used = detail::used_width(row);
        if (used == 0 && rows.empty()) continue;
        if (used == 0 && row.size() < width) break;
        if (used > shortest || row.size() < width) detail::refuse_row(in, row, width);
        if (used > width) width = used;
        if (row.size() < shortest) shortest = row.size();
        rows.push_back(std::move(row));
    }
    Grid<char> grid({static_cast<std::int64_t>(rows.size()), static_cast<std::int64_t>(width)}, 0);
    for (Cell first; grid.size().contains(first); ++first.row)
        rows[static_cast<std::size_t>(first.row)].copy(&grid[first], width);
    return grid;
}

/// A line for each row. Characters stand side by side, and other values have spaces between them.
template <typename Out, typename T>
detail::IfStream<Out, Output> operator<<(Out&& out, const Grid<T>& grid) {
    const Size size = grid.size();
    for (std::int64_t row = 0; row < size.rows; ++row) {
        for (std::int64_t column = 0; column < size.columns; ++column) {
            if (column > 0 && !std::is_same_v<T, char>) out << ' ';
            out << grid[{row, column}];
        }
        out << '\n';
    }
    return out;
}

}  // namespace solverkit
