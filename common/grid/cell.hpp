#pragma once

#include <cstdint>

namespace solverkit {

/// Rows and columns count from 0 in the code, and from 1 in input and output.
struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;
};

struct Size {
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
};

constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }

}  // namespace solverkit
