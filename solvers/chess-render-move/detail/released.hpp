#pragma once

#include "solvers/chess-render-move/notation/fen.hpp"

// Released names that only other people's programs still call. The header that gave them includes this one.
namespace solverkit::chess {

inline void write_fen(Writer& out, const Position& position) { write_fen(out, setup_of(position)); }

}  // namespace solverkit::chess
