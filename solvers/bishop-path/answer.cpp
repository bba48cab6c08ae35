#include "solvers/bishop-path/answer.hpp"

#include "solvers/bishop-path/picture.hpp"

namespace solverkit::bishop {
namespace {

void write_json(Output& out, const Query& query, const Route& route, bool count_only) {
    if (route.is_reachable()) {
        out << R"({"reachable":true,"moves":)" << route.moves();
    } else {
        out << R"({"reachable":false,"moves":null)";
    }
    if (!count_only) {
        out << R"(,"route":)";
        write_json_cells(out, [&](const auto& write_cell) { for_each_cell(query, route, write_cell); });
    }
    out << "}\n";
}

void show(const Streams& streams, const LocatedQuery& located, const Route& route, bool in_color) {
    const Size board = located.query.board;
    if (route.outcome() != Outcome::route) {
        streams.output << reason_for_no_moves(route.outcome()) << '\n';
    } else if (std::max(board.rows, board.columns) > max_drawn_side) {
        streams.diagnostics.warn(located.position, "a board of " + std::to_string(board.rows) + " x " +
                                                       std::to_string(board.columns) +
                                                       " is too large to draw: --show takes sides up to " +
                                                       std::to_string(max_drawn_side));
    } else {
        draw_route(streams.output, located.query, route, in_color);
    }
}

}  // namespace

void answer(const Streams& streams, const Settings& settings) {
    for_each_query(streams, [&](const LocatedQuery& located) {
        const Route route(located.query);
        if (!settings.count_only) refuse_long_route(route, settings.max_stops, located.position);
        if (settings.format == Format::json) {
            write_json(streams.output, located.query, route, settings.count_only);
        } else if (settings.count_only) {
            streams.output << route.moves() << '\n';
        } else {
            write_route(streams.output, route);
        }
        if (settings.show) show(streams, located, route, settings.in_color);
    });
}

}  // namespace solverkit::bishop
