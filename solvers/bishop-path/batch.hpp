#pragma once

#include "common/grid/cell_output.hpp"
#include "common/io/streams.hpp"
#include "solvers/bishop-path/query_reader.hpp"
#include "solvers/bishop-path/route.hpp"

namespace solverkit::bishop {

inline constexpr std::int64_t default_max_stops = 100'000'000;

/// Calls `answer` for each query of a file, as soon as its line is checked.
template <typename Answer>
void for_each_query(const Streams& streams, const Answer& answer) {
    QueryReader reader;
    while (streams.input.next_line()) {
        try {
            for (const LocatedQuery& located : reader.read_line(streams.input)) answer(located);
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
        }
    }
    try {
        reader.finish(streams.input);
    } catch (const InputError& error) {
        streams.diagnostics.forgive(error);
    }
}

inline void refuse_long_route(const Route& route, std::int64_t max_stops, TextPosition position) {
    if (route.moves() - 1 <= max_stops) return;
    throw InputError(position, "found a route of " + std::to_string(route.moves() - 1) +
                                   " stops, expected at most " + std::to_string(max_stops) +
                                   ": use --count for the number of moves alone, or raise --max-route");
}

/// The judge's form: K, then the stops between the two ends.
inline void write_route(Writer& out, const Route& route) {
    out << route.moves() << '\n';
    for (std::int64_t move = 1; move < route.moves(); ++move) write_cell_line(out, route.stop(move));
}

}  // namespace solverkit::bishop
