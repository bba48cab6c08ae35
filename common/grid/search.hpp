#pragma once

#include <initializer_list>

#include "grid.hpp"

namespace solverkit {
namespace detail {

/// The order of a breadth-first search. `enter(from, to, index)` is asked about each step that stays on the
/// grid, with the index of its direction. It keeps the marks, and says true at most once for each `to`.
template <typename Directions, typename Enter>
void breadth_first(Size size, std::vector<Cell> frontier, const Directions& directions, Enter&& enter) {
    for (std::vector<Cell> next; !frontier.empty(); next.clear()) {
        for (const Cell from : frontier) {
            std::size_t index = 0;
            for (const Direction direction : directions) {
                const Cell to = from + direction;
                if (size.contains(to) && enter(from, to, index)) next.push_back(to);
                ++index;
            }
        }
        frontier.swap(next);
    }
}

}  // namespace detail

/// The fewest steps to each cell from any of the starts, and -1 where there is no way.
/// `can_step(from, to)` is asked only about cells on the grid. Time is the cells times the directions.
template <typename CanStep, typename Directions = std::initializer_list<Direction>>
Grid<int> distances(Size size, const std::vector<Cell>& starts, const Directions& directions,
                    CanStep&& can_step) {
    Grid<int> steps(size, -1);
    for (const Cell start : starts) steps[start] = 0;
    detail::breadth_first(size, starts, directions, [&](Cell from, Cell to, std::size_t) {
        if (steps[to] >= 0 || !can_step(from, to)) return false;
        steps[to] = steps[from] + 1;
        return true;
    });
    return steps;
}

/// The cells of a shortest way, with both ends, or none if there is no way. It costs what distances() does.
template <typename CanStep, typename Directions = std::initializer_list<Direction>>
std::vector<Cell> shortest_path(Size size, Cell from, Cell to, const Directions& directions,
                                CanStep&& can_step) {
    const Grid<int> steps = distances(size, {from}, directions, can_step);
    std::vector<Cell> path(static_cast<std::size_t>(steps[to]) + 1, to);
    for (std::size_t index = path.size(); index-- > 1;) {
        for (const Direction direction : directions) {
            const Cell before = path[index] - direction;
            if (steps.at_or(before, -1) == steps[path[index]] - 1 && can_step(before, path[index]))
                path[index - 1] = before;
        }
    }
    return path;
}

}  // namespace solverkit
