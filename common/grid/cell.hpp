#pragma once

#include <cstddef>
#include <cstdint>

namespace solverkit {

/// Rows and columns count from 0 in the code, and from 1 in input and output.
struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;
};

struct Direction;

struct Size {
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        using Unsigned = std::uint64_t;  // A negative number becomes a huge one, so one test does for two.
        return Unsigned(cell.row) < Unsigned(rows) && Unsigned(cell.column) < Unsigned(columns);
    }

    /// The cells one step from the cell that are on the grid, as a range. neighbours.hpp defines these.
    template <typename Directions>
    auto neighbours(Cell cell, Directions&& directions) const;
    template <std::size_t Count>
    auto neighbours(Cell cell, Direction (&&list)[Count]) const;  // NOLINT(modernize-avoid-c-arrays)
};

constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }
/// Reading order.
constexpr bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }

}  // namespace solverkit
