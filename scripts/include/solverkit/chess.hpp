#pragma once

// The judge kit links no library of ours, so its copy of a header brings the sources.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "common_sources.hpp"
#include "solvers/chess-render-move/chess.cpp"
#include "solvers/chess-render-move/laws/intent.cpp"
#include "solvers/chess-render-move/laws/legal_moves.cpp"
#include "solvers/chess-render-move/laws/position.cpp"
#include "solvers/chess-render-move/notation/epd.cpp"
#include "solvers/chess-render-move/notation/fen.cpp"
#include "solvers/chess-render-move/notation/pgn_tag.cpp"
#include "solvers/chess-render-move/notation/san.cpp"
#include "solvers/chess-render-move/notation/spelling.cpp"
// NOLINTEND(bugprone-suspicious-include)
