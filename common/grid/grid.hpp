#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <vector>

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

/// The cells of a rectangle, in reading order: `for (const Cell cell : Cells(size))`.
/// It is its own iterator, and its end is the cell just past its bottom right corner.
class Cells {
public:
    constexpr explicit Cells(Size size, Cell top_left = {})
        : current_(top_left),
          first_column_(top_left.column),
          end_{top_left.row + size.rows, top_left.column + size.columns} {}

    [[nodiscard]] constexpr Cells begin() const { return *this; }
    [[nodiscard]] constexpr Cell end() const { return end_; }

    constexpr Cell operator*() const { return current_; }

    /// Whether a cell is left. The columns matter only in a rectangle that has none.
    constexpr bool operator!=(Cell end) const {
        return current_.row < end.row && current_.column < end.column;
    }

    constexpr void operator++() {
        ++current_.column;
        if (current_.column == end_.column) current_ = {current_.row + 1, first_column_};
    }

private:
    Cell current_;
    std::int64_t first_column_;
    Cell end_;
};

/// The cells at most one step from both of two cells: where the squares of 3 x 3 around them overlap.
/// They may lie off a grid.
inline Cells cells_around(Cell a, Cell b) {
    const Size overlap{3 - std::abs(a.row - b.row), 3 - std::abs(a.column - b.column)};
    const Cell top_left{std::max(a.row, b.row) - 1, std::max(a.column, b.column) - 1};
    return Cells(overlap, top_left);
}

/// A value for each cell of a rectangle, stored row after row.
template <typename T>
class Grid {
public:
    Grid(Size size, T fill)
        : size_(size), values_(static_cast<std::size_t>(size.rows * size.columns), fill) {}

    Grid(std::vector<T> values, Size size) : size_(size), values_(std::move(values)) {
        assert(static_cast<std::int64_t>(values_.size()) == size.rows * size.columns);
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<T>& values() const { return values_; }
    [[nodiscard]] T at_or(Cell cell, T outside) const {
        return size_.contains(cell) ? (*this)[cell] : outside;
    }

    const T& operator[](Cell cell) const { return values_[offset(cell)]; }
    T& operator[](Cell cell) { return values_[offset(cell)]; }

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
        assert(size_.contains(cell));
        return static_cast<std::size_t>(cell.row * size_.columns + cell.column);
    }

    Size size_;
    std::vector<T> values_;
};

}  // namespace solverkit
