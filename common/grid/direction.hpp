#pragma once

#include <array>

#include "common/grid/cell.hpp"

namespace solverkit {

/// One step to a neighbouring cell.
struct Direction {
    int rows = 0;
    int columns = 0;
};

/// In reading order, so that entries i and 7 - i are opposites.
inline constexpr std::array<Direction, 8> eight_directions{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

constexpr Cell operator+(Cell cell, Direction step) {
    return {cell.row + step.rows, cell.column + step.columns};
}
constexpr Cell operator-(Cell cell, Direction step) {
    return {cell.row - step.rows, cell.column - step.columns};
}

}  // namespace solverkit
