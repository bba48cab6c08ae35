#pragma once

#include "grid.hpp"

namespace solverkit {
namespace detail {

/// The cells of a grid that are one step from a cell. `Directions` is a reference, or else a range to keep.
template <typename Directions>
struct Neighbours {
    Size size;
    Cell from;
    Directions directions;

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Cell;

        const Neighbours* all;
        decltype(std::cbegin(std::declval<Directions&>())) step;

        Cell operator*() const { return all->from + *step; }
        bool operator==(Iterator other) const { return step == other.step; }
        bool operator!=(Iterator other) const { return step != other.step; }
        Iterator& operator++() {
            ++step;
            return on_grid();
        }

        /// Passes the steps that leave the grid.
        Iterator& on_grid() {
            while (step != std::cend(all->directions) && !all->size.contains(**this)) ++step;
            return *this;
        }
    };

    [[nodiscard]] Iterator begin() const { return Iterator{this, std::cbegin(directions)}.on_grid(); }
    [[nodiscard]] Iterator end() const { return {this, std::cend(directions)}; }
};

}  // namespace detail

template <typename Directions>
auto Size::neighbours(Cell cell, Directions&& directions) const {
    return detail::Neighbours<Directions>{*this, cell, std::forward<Directions>(directions)};
}

/// A list in braces is gone before a loop over the result begins, so it is copied.
template <std::size_t Count>
auto Size::neighbours(Cell cell, Direction (&&list)[Count]) const {  // NOLINT(modernize-avoid-c-arrays)
    std::array<Direction, Count> directions;
    for (std::size_t index = 0; index < Count; ++index) directions[index] = list[index];
    return detail::Neighbours<decltype(directions)>{*this, cell, directions};
}

}  // namespace solverkit
