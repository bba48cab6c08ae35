#pragma once

#include <array>

#include "numbering.hpp"

namespace solverkit {

/// One step from a cell to another.
struct Direction {
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    /// 'U', 'D', 'L' or 'R'. It must be one of the four directions.
    [[nodiscard]] char letter() const {
        if (columns == 0 && (rows == -1 || rows == 1)) return rows < 0 ? 'U' : 'D';
        if (rows == 0 && (columns == -1 || columns == 1)) return columns < 0 ? 'L' : 'R';
        detail::stop("the direction {%lld, %lld} has no letter\n", rows, columns);
    }
};

constexpr bool operator==(Direction a, Direction b) { return a.rows == b.rows && a.columns == b.columns; }
constexpr bool operator!=(Direction a, Direction b) { return !(a == b); }

// Each is in reading order, so that its first and last are opposites, and so on inwards.
inline constexpr std::array<Direction, 4> four_directions{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
inline constexpr std::array<Direction, 8> eight_directions{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
inline constexpr std::array<Direction, 8> knight_moves{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

constexpr Cell operator+(Cell cell, Direction step) {
    return {cell.row + step.rows, cell.column + step.columns};
}

constexpr Cell operator-(Cell cell, Direction step) {
    return {cell.row - step.rows, cell.column - step.columns};
}

constexpr Direction operator-(Cell to, Cell from) { return {to.row - from.row, to.column - from.column}; }

}  // namespace solverkit
