#include <optional>

#include "common/io/bytes.hpp"
#include "common/tests/fuzz.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    std::optional<chess::Position> position;
    try {
        position.emplace(chess::parse_fen(text));
    } catch (const chess::ChessError&) {
        return;
    }
    MemorySink sink;
    Writer writer(sink);
    write_fen(writer, *position);
    writer.flush();
    sink.text.pop_back();
    const chess::Position again(chess::parse_fen(sink.text));
    require(again.placement() == position->placement() && perft(again, 2) == perft(*position, 2),
            "a position survives being written and read");
}
