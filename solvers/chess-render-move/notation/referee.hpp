#pragma once

#include "solvers/chess-render-move/laws/intent.hpp"

// From what is written to the one legal move that it means. A ChessError's text goes on from the move:
// "is ambiguous: Nbd7 or Nfd7".
namespace solverkit::chess {

Move resolve(const Position& position, const Intent& intent);

/// Takes what parse_san() takes, and the null move.
Move resolve_san(const Position& position, std::string_view text);

}  // namespace solverkit::chess
