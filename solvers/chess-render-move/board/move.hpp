#pragma once

#include <cstdlib>

#include "solvers/chess-render-move/board/piece.hpp"
#include "solvers/chess-render-move/board/square.hpp"

namespace solverkit::chess {

/// The default, from a square to itself, is the null move.
struct Move {
    Square from;
    Square to;
    Kind promotion = Kind::none;

    [[nodiscard]] constexpr bool is_null() const { return from == to; }
};

constexpr Square king_home(Color color) { return {4, home_rank(color)}; }

constexpr bool reaches_promotion(Piece piece, Square to) {
    return piece.kind() == Kind::pawn && to.rank() == home_rank(opponent(piece.color()));
}

/// Whether it is a king's two steps sideways from home.
inline bool is_castling(Piece piece, Move move) {
    return piece.kind() == Kind::king && move.from == king_home(piece.color()) &&
           std::abs(move.to.index() - move.from.index()) == 2;
}

}  // namespace solverkit::chess
