#pragma once

#include "common/io/output.hpp"
#include "solvers/bishop-path/route.hpp"

namespace solverkit::bishop {

inline constexpr std::int64_t max_drawn_side = 100;

/// The board, with the route's stops numbered.
void draw_route(Output& out, const Query& query, const Route& route, bool in_color);

/// Why the answer is 0, as a sentence. Empty for Outcome::route.
std::string_view reason_for_no_moves(Outcome outcome);

}  // namespace solverkit::bishop
