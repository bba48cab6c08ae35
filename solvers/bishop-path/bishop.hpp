#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "solvers/bishop-path/route.hpp"

// <solverkit/bishop.hpp>: the solver for other programs.
namespace solverkit::bishop {

/// The most stops that a route may have between its ends, unless a caller asks for more.
inline constexpr std::int64_t default_max_stops = 100'000'000;

/// Calls `visit` for each cell of a route, both ends included.
template <typename Visit>
void for_each_cell(const Query& query, const Route& route, const Visit& visit) {
    if (route.is_reachable()) visit(query.from);
    for (std::int64_t move = 1; move < route.moves(); ++move) visit(route.stop(move));
    if (route.moves() > 0) visit(query.to);
}

/// The cells of a shortest route, both ends included, or none if there is no route. Cells count from 0.
/// Time and memory follow the number of cells.
///
/// Throws std::invalid_argument unless the sides are from 1 to 10^18 and both cells are on the board, and
/// std::length_error for more than 10^8 stops: `Route` gives those one at a time.
inline std::optional<std::vector<Cell>> shortest_route(Size board, Cell from, Cell to) {
    const auto pair = [](std::int64_t a, const char* link, std::int64_t b) {
        return std::to_string(a) + link + std::to_string(b);
    };
    const std::string name = "a board of " + pair(board.rows, " x ", board.columns);
    if (std::min(board.rows, board.columns) < 1 || std::max(board.rows, board.columns) > max_side) {
        throw std::invalid_argument("found " + name + ", expected sides from 1 to 10^18");
    }
    for (const Cell cell : {from, to}) {
        if (board.contains(cell)) continue;
        throw std::invalid_argument("found the cell (" + pair(cell.row, ", ", cell.column) +
                                    "), expected one on " + name + ", counted from 0");
    }
    const Route route({board, from, to});
    if (!route.is_reachable()) return std::nullopt;
    if (route.moves() - 1 > default_max_stops) {
        throw std::length_error("found a route of " + std::to_string(route.moves() - 1) +
                                " stops, expected at most 10^8");
    }
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(route.moves()) + 1);
    for_each_cell({board, from, to}, route, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace solverkit::bishop
