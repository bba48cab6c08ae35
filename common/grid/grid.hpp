#pragma once

#include <cassert>
#include <optional>
#include <string_view>
#include <vector>

#include "direction.hpp"

namespace solverkit {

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
    [[nodiscard]] const std::vector<T>& values() const& { return values_; }
    /// A loop over the values of a grid that a call has returned outlives that grid.
    [[nodiscard]] std::vector<T> values() && { return std::move(values_); }
    [[nodiscard]] T at_or(Cell cell, T outside) const {
        return size_.contains(cell) ? (*this)[cell] : outside;
    }

    // For bool, these are not references.
    typename std::vector<T>::const_reference operator[](Cell cell) const { return values_[offset(cell)]; }
    typename std::vector<T>::reference operator[](Cell cell) { return values_[offset(cell)]; }

    /// The first such cell in reading order.
    [[nodiscard]] std::optional<Cell> find(const T& value) const {
        std::size_t index = 0;
        if constexpr (std::is_same_v<T, char>) {
            index = std::string_view(values_.data(), values_.size()).find(value);  // It is memchr().
        } else {
            while (index < values_.size() && !(values_[index] == value)) ++index;
        }
        if (index >= values_.size()) return std::nullopt;
        const auto found = static_cast<std::int64_t>(index);
        return Cell{found / size_.columns, found % size_.columns};
    }

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
        assert(size_.contains(cell));
        return static_cast<std::size_t>(cell.row * size_.columns + cell.column);
    }

    Size size_;
    std::vector<T> values_;
};

}  // namespace solverkit

template <>
struct std::hash<solverkit::Cell> {
    std::size_t operator()(solverkit::Cell cell) const noexcept {
        // An odd multiplier near 2^64 over the golden ratio sends neighbouring rows far apart.
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(0x9e3779b97f4a7c15) +
               static_cast<std::size_t>(cell.column);
    }
};
