#pragma once

#include "common/io/writer.hpp"
#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

/// The two clocks may be left out. Throws ChessError.
Setup parse_fen(std::string_view fen);

/// One line.
void write_fen(Writer& out, const Setup& setup);

/// One line, with an en passant square only where that capture is legal.
void write_fen(Writer& out, const Position& position);

}  // namespace solverkit::chess
