#pragma once

#include <queue>

#include "common/ascii.hpp"
#include "common/grid/grid.hpp"

// The rules, and the plain search that the fast count is tested against. A map has dots for floor, and one
// rogue.
namespace solverkit::rogue {

constexpr bool is_monster(char c) { return is_letter(c) || c == '*' || c == '&'; }
constexpr bool is_open(char c) { return c == '.' || c == '$' || c == '@'; }

/// A monster wakes when the rogue is next to it on two turns running: at both ends of one step.
inline bool wakes_a_monster(const Grid<char>& map, Cell from, Cell to) {
    // NOLINTNEXTLINE(readability-use-anyofallof): Cells has no standard iterator
    for (const Cell cell : cells_around(from, to)) {
        if (is_monster(map.at_or(cell, '#'))) return true;
    }
    return false;
}

inline Cell find_rogue(const Grid<char>& map) {
    const auto index = std::find(map.values().begin(), map.values().end(), '@') - map.values().begin();
    assert(index < map.size().rows * map.size().columns);
    return {index / map.size().columns, index % map.size().columns};
}

inline constexpr std::uint8_t unreached = 255;

/// Breadth-first search. Each cell in reach gets the index, in eight_directions, of the step that found it.
inline Grid<std::uint8_t> search(const Grid<char>& map) {
    Grid<std::uint8_t> arrivals(map.size(), unreached);
    const Cell rogue = find_rogue(map);
    arrivals[rogue] = 0;  // No step found it, so any index will do.
    std::queue<Cell> frontier({rogue});
    while (!frontier.empty()) {
        const Cell from = frontier.front();
        frontier.pop();
        for (std::uint8_t step = 0; step < 8; ++step) {
            const Cell to = from + eight_directions[step];
            if (!is_open(map.at_or(to, '#')) || arrivals[to] != unreached) continue;
            if (wakes_a_monster(map, from, to)) continue;
            arrivals[to] = step;
            frontier.push(to);
        }
    }
    return arrivals;
}

/// Every step can be retraced, so the rogue collects all the gold that it can reach.
inline std::int64_t gold_in_reach(const Grid<char>& map) {
    const Grid<std::uint8_t> arrivals = search(map);
    std::int64_t gold = 0;
    for (const Cell cell : Cells(map.size())) {
        if (map[cell] == '$' && arrivals[cell] != unreached) ++gold;
    }
    return gold;
}

}  // namespace solverkit::rogue
