#include "solvers/chess-render-move/chess.hpp"

#include "common/io/memory.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/spelling.hpp"

namespace solverkit::chess {

Game::Game(std::string_view fen) : history_(Position(parse_fen(fen))) {}

Move Game::find(std::string_view move) const {
    try {
        const std::string spelling = plain_spelling(move);
        if (is_null_move(spelling)) throw ChessError("is illegal: a side may not pass");
        return resolve_san(history_.position(), spelling);
    } catch (const ChessError& error) {
        throw ChessError(quote(move) + ' ' + error.what());
    }
}

std::string Game::san(std::string_view move) const { return to_san(history_.position(), find(move)); }

std::string Game::fen() const {
    MemorySink sink;
    SinkOutput writer(sink);
    write_fen_fields(writer, setup_of(history_.position()));
    writer.flush();
    return sink.text;
}

std::string Game::ascii() const { return std::string(draw_board(history_.position().placement()).text()); }

}  // namespace solverkit::chess
