#pragma once

#include <algorithm>
#include <cstdlib>

#include "common/grid/search.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

// The rules, and the plain search that the fast count is tested against. A map has dots for floor, and one
// rogue.
namespace solverkit::rogue {

constexpr bool is_open(char c) { return c == '.' || c == '$' || c == '@'; }

/// The cells at most one step from both of two cells: where the squares of 3 x 3 around them overlap.
/// They may lie off a grid.
inline Cells cells_around(Cell a, Cell b) {
    const Size overlap{3 - std::abs(a.row - b.row), 3 - std::abs(a.column - b.column)};
    const Cell top_left{std::max(a.row, b.row) - 1, std::max(a.column, b.column) - 1};
    return Cells(overlap, top_left);
}

/// A monster wakes when the rogue is next to it on two turns running: at both ends of one step.
inline bool wakes_a_monster(const Grid<char>& map, Cell from, Cell to) {
    // NOLINTNEXTLINE(readability-use-anyofallof): Cells has no standard iterator
    for (const Cell cell : cells_around(from, to)) {
        if (is_monster(map.at_or(cell, '#'))) return true;
    }
    return false;
}

inline Cell find_rogue(const Grid<char>& map) {
    const std::optional<Cell> rogue = map.find('@');
    assert(rogue);
    return *rogue;
}

/// The fewest steps to each cell that wake nobody, and -1 where there is no such way.
/// Every step can be retraced, so the rogue collects all the gold that it can reach.
inline Grid<int> steps_from(const Grid<char>& map, Cell start) {
    return distances(map.size(), {start}, eight_directions,
                     [&](Cell from, Cell to) { return is_open(map[to]) && !wakes_a_monster(map, from, to); });
}

}  // namespace solverkit::rogue
