#pragma once

#include "common/io/output.hpp"
#include "solvers/chess-render-move/laws/position.hpp"
#include "solvers/chess-render-move/notation/pgn_tag.hpp"

namespace solverkit::chess {

/// A fault in the text of a FEN.
class FenError : public ChessError {
public:
    FenError(std::string_view found, const std::string& expected);

    const char* where;  ///< In the text that was read.
};

/// All after the placement may be left out, spaces may be underscores, and EPD operations or a `#` comment
/// may follow. Throws FenError.
Setup parse_fen(std::string_view fen);

/// The same, and it adds the operations to the tags.
Setup parse_epd(std::string_view line, Tags& operations);

/// Names an en passant square only where that capture is legal.
Setup setup_of(const Position& position);

/// With no line end.
void write_fen_fields(Output& out, const Setup& setup);

/// One line.
void write_fen(Output& out, const Setup& setup);

}  // namespace solverkit::chess
