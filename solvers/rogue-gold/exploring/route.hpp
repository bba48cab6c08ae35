#pragma once

#include <functional>

#include "common/grid/grid.hpp"

// A legal walk from the rogue that ends on the last piece of gold. Each function takes a map on which
// mark_out_of_reach() has been called, and visits the cells of the walk in order, the start first.
namespace solverkit::rogue {

using VisitCell = std::function<void(Cell)>;

/// Finding the shortest walk takes time that doubles with each piece.
inline constexpr std::int64_t max_gold_for_shortest_route = 12;

/// The shortest walk if there are few pieces, and else the one below. Time is linear in the map.
void walk_route(const Grid<char>& marked, const VisitCell& visit);

/// Goes to the nearest piece each time. A map can be built to make those searches long, so once they have
/// passed `max_cells_searched`, the rest is collected along the branches of one last search.
void walk_to_nearest_gold(const Grid<char>& marked, std::int64_t max_cells_searched, const VisitCell& visit);

}  // namespace solverkit::rogue
