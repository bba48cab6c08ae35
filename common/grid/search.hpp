#pragma once

#include "grid.hpp"

namespace solverkit {
namespace detail {

/// The order of a breadth-first search. `enter(from, to, index)` is asked about each step that stays on the
/// grid, with the index of its direction. It keeps the marks, and says true at most once for each `to`.
/// `is_done()` is asked before each round of steps.
template <typename Directions, typename Enter, typename IsDone = bool (*)()>
void breadth_first(
    Size size, std::vector<Cell> frontier, const Directions& directions, Enter&& enter,
    IsDone is_done = [] { return false; }) {
    const auto ways = static_cast<std::size_t>(std::distance(std::begin(directions), std::end(directions)));
    std::vector<Cell> next;
    // Both vectors only grow. The counts say how much of each is in use.
    for (auto count = frontier.size(); count > 0 && !is_done(); frontier.swap(next)) {
        std::size_t found = 0;
        for (std::size_t at = 0; at < count; ++at) {
            if (next.size() < found + ways) next.resize(2 * (found + ways));
            const Cell from = frontier[at];
            Cell* end = next.data() + found;
            std::size_t index = 0;
#if __GNUC__ >= 8
#pragma GCC unroll 8
#endif
            for (const Direction direction : directions) {
                if (const Cell to = from + direction; size.contains(to)) {
                    // Each cell is stored, and only some are counted: a branch on a wall cannot be predicted.
                    *end = to;
                    end += static_cast<std::size_t>(enter(from, to, index));
                }
                ++index;
            }
            found = static_cast<std::size_t>(end - next.data());
        }
        count = found;
    }
}

/// Where there is a goal, the cells that are further off than it stay at -1.
template <typename Directions, typename CanStep>
Grid<int> fewest_steps(Size size, const std::vector<Cell>& starts, std::optional<Cell> goal,
                       const Directions& directions, CanStep& can_step) {
    Grid<int> steps(size, -1);
    for (const Cell start : starts) steps[start] = 0;
    const auto enter = [&](Cell from, Cell to, std::size_t) {
        int& mark = steps[to];
        if (mark >= 0) return false;
        // The rows above and below are far off in memory, and the next round will want them.
        if (to.row > 0) __builtin_prefetch(&mark - size.columns);
        if (to.row + 1 < size.rows) __builtin_prefetch(&mark + size.columns);
        const bool is_open = can_step(from, to);
        mark += static_cast<int>(is_open) * (steps[from] + 2);  // From -1, with no branch.
        return is_open;
    };
    breadth_first(size, starts, directions, enter, [&] { return goal && steps[*goal] >= 0; });
    return steps;
}

}  // namespace detail

/// The fewest steps to each cell from any of the starts, and -1 where there is no way.
/// `can_step(from, to)` is asked only about cells on the grid. Time is the cells times the directions.
template <typename CanStep, typename Directions = std::initializer_list<Direction>>
Grid<int> distances(Size size, const std::vector<Cell>& starts, const Directions& directions,
                    CanStep&& can_step) {
    return detail::fewest_steps(size, starts, std::nullopt, directions, can_step);
}

/// The cells of a shortest way, with both ends, or none if there is no way. It stops when it has come to
/// `to`.
template <typename CanStep, typename Directions = std::initializer_list<Direction>>
std::vector<Cell> shortest_path(Size size, Cell from, Cell to, const Directions& directions,
                                CanStep&& can_step) {
    const Grid<int> steps = detail::fewest_steps(size, {from}, to, directions, can_step);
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
