#include "common/tests/fuzz.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    const std::string output = chess::run(text, chess::final_fen(chess::Input::pgn)).output;
    for (std::string_view rest = output; !rest.empty(); take(rest, "\n")) {
        const std::string_view fen = take_while(rest, [](char c) { return c != '\n'; });
        // This throws if a game has ended in a position that is not legal. The clocks may have outgrown a
        // FEN's.
        const chess::Position position(chess::parse_fen(fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1))));
    }
}
