#pragma once

#include <cassert>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "direction.hpp"

namespace solverkit {

constexpr bool operator==(Size a, Size b) { return a.rows == b.rows && a.columns == b.columns; }
constexpr bool operator!=(Size a, Size b) { return !(a == b); }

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
    Grid() = default;
    Grid(Size size, T fill) : size_(size), values_(detail::area_of(size), fill) {}

    Grid(std::vector<T> values, Size size) : size_(size), values_(std::move(values)) {
        assert(values_.size() == detail::area_of(size));
    }

    /// Under `#define int long long`, a search's Grid<int> is assigned to one of this type.
    template <typename Int,
              typename = std::enable_if_t<std::is_same_v<Int, int> && std::is_same_v<T, long long>>>
    Grid(const Grid<Int>& narrow)
        : size_(narrow.size()), values_(narrow.values().begin(), narrow.values().end()) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<T>& values() const& { return values_; }
    /// A loop over the values of a grid that a call has returned outlives that grid.
    [[nodiscard]] std::vector<T> values() && { return std::move(values_); }
    [[nodiscard]] T at_or(Cell cell, T outside) const {
        return size_.contains(cell) ? (*this)[cell] : outside;
    }
    /// Under `#define int long long`, an infinity must not be cut down to a search's int.
    template <typename Wide,
              typename = std::enable_if_t<std::is_same_v<T, int> && std::is_same_v<Wide, long long>>>
    [[nodiscard]] Wide at_or(Cell cell, Wide outside) const {
        return size_.contains(cell) ? (*this)[cell] : outside;
    }

    // For bool, these are not references.
    typename std::vector<T>::const_reference operator[](Cell cell) const { return values_[offset(cell)]; }
    typename std::vector<T>::reference operator[](Cell cell) { return values_[offset(cell)]; }

    bool operator==(const Grid& other) const { return size_ == other.size_ && values_ == other.values_; }
    bool operator!=(const Grid& other) const { return !(*this == other); }

    /// The first such cell in reading order.
    [[nodiscard]] std::optional<Cell> find(const T& value) const { return find_from(0, value); }

    [[nodiscard]] std::vector<Cell> find_all(const T& value) const {
        std::vector<Cell> cells;
        for (auto cell = find(value); cell; cell = find_from(offset(*cell) + 1, value))
            cells.push_back(*cell);
        return cells;
    }

    /// A quarter turn clockwise.
    [[nodiscard]] Grid rotated() const { return columns_as_rows(size_.rows - 1, -1); }
    [[nodiscard]] Grid transposed() const { return columns_as_rows(0, 1); }

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
#ifdef NDEBUG
        return static_cast<std::size_t>(cell.row * size_.columns + cell.column);
#else
        return static_cast<std::size_t>(detail::number_of(cell, size_));
#endif
    }

    [[nodiscard]] std::optional<Cell> find_from(std::size_t index, const T& value) const {
        if constexpr (std::is_same_v<T, char>) {
            index = std::string_view(values_.data(), values_.size()).find(value, index);  // It is memchr().
        } else {
            while (index < values_.size() && !(values_[index] == value)) ++index;
        }
        if (index >= values_.size()) return std::nullopt;
        return detail::cell_at(static_cast<std::int64_t>(index), size_);
    }

    /// Each column is read from the row `first` on, by steps of `step` rows.
    [[nodiscard]] Grid columns_as_rows(std::int64_t first, std::int64_t step) const {
        std::vector<T> values = values_;
        const Size size = size_;
        const auto source = values_.begin();
        auto next = values.begin();
        for (std::int64_t column = 0; column < size.columns; ++column) {
            for (std::int64_t row = 0; row < size.rows; ++row)
                *next++ = source[static_cast<std::ptrdiff_t>((first + step * row) * size.columns + column)];
        }
        return {std::move(values), {size.columns, size.rows}};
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
