#pragma once

#include "common/grid/writing.hpp"
#include "solvers/bishop-path/bishop.hpp"
#include "solvers/bishop-path/query_reader.hpp"

// The output with no options, which is all that the bundle needs.
namespace solverkit::bishop {

inline void refuse_long_route(const Route& route, std::int64_t max_stops, TextPosition position) {
    if (route.moves() - 1 <= max_stops) return;
    throw InputError(position, "found a route of " + std::to_string(route.moves() - 1) +
                                   " stops, expected at most " + std::to_string(max_stops) +
                                   ": use --count for the number of moves alone, or raise --max-route");
}

/// K, then the stops between the two ends.
inline void write_route(Output& out, const Route& route) {
    out << route.moves() << '\n';
    for (std::int64_t move = 1; move < route.moves(); ++move) write_cell_line(out, route.stop(move));
}

}  // namespace solverkit::bishop
