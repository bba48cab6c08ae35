#pragma once

#include <optional>

#include "solvers/chess-render-move/laws/intent.hpp"

namespace solverkit::chess {

/// Reads SAN, long algebraic or ICCF digits, with any marks such as `+` or `!?`. None if it is no move.
std::optional<Intent> parse_san(std::string_view text, Color mover);

}  // namespace solverkit::chess
