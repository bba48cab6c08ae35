#pragma once

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

enum class Castling { allowed, right_lost, blocked, in_check, path_attacked };

/// Requires a move of two steps from the home square of the side to move.
inline Castling judge_castling(const Position& position, Move king) {
    const Move rook = castling_rook_move(king);
    if ((position.state().castling_rooks & bit(rook.from)) == 0) return Castling::right_lost;
    if ((between(king.from, rook.from) & position.occupied()) != 0) return Castling::blocked;
    if (position.checkers() != 0) return Castling::in_check;
    const auto is_attacked = [&](Square square) {
        return position.attackers(opponent(position.turn()), square, position.occupied()) != 0;
    };
    return is_attacked(rook.to) || is_attacked(king.to) ? Castling::path_attacked : Castling::allowed;
}

/// The pawns that can legally capture en passant.
inline Bits en_passant_capturers(const Position& position) {
    if (position.state().en_passant == 0) return 0;
    const Square target = first_square(position.state().en_passant);
    const Bits pawns =
        pawn_attacks(opponent(position.turn()), target) & position.pieces(position.turn(), Kind::pawn);
    return position.safe_origins(pawns, target);
}

}  // namespace solverkit::chess
