#pragma once

#include <string>
#include <string_view>

#include "solvers/chess-render-move/laws/history.hpp"

// <solverkit/chess.hpp>: the game for other programs.
namespace solverkit::chess {

/// A game by the laws of chess. Each call takes constant time, and each move 9 bytes.
/// A call that throws ChessError, whose text says why, changes nothing.
class Game {
public:
    Game() = default;
    /// Throws for a bad FEN, and for a position that is not legal.
    explicit Game(std::string_view fen);

    /// Takes SAN (`Nf3`) or both squares (`g1f3`, `e7e8q`). Throws for a move that is illegal or ambiguous.
    void play(std::string_view move) { history_.play(find(move)); }
    /// Takes back the last move. False at the start.
    bool undo() { return history_.undo(); }

    /// What play() would take, in standard SAN with its `+` or `#`. Throws as play() does.
    [[nodiscard]] std::string san(std::string_view move) const;
    /// With no line end.
    [[nodiscard]] std::string fen() const;
    /// The statement's board: 42 lines of 74 characters.
    [[nodiscard]] std::string ascii() const;

private:
    [[nodiscard]] Move find(std::string_view move) const;

    History history_;
};

}  // namespace solverkit::chess
