#pragma once

#include <array>

#include "cell.hpp"

namespace solverkit {

/// One step from a cell to another.
struct Direction {
    int rows = 0;
    int columns = 0;
};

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

}  // namespace solverkit
