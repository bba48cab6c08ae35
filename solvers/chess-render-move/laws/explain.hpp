#pragma once

#include "solvers/chess-render-move/laws/intent.hpp"

namespace solverkit::chess {

/// Requires an intent with no legal origin.
std::string why_illegal(const Position& position, const Intent& intent);

/// Check, checkmate or stalemate, as a sentence. Empty if it is none of them.
std::string announcement(const Position& position);

}  // namespace solverkit::chess
