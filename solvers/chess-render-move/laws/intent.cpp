#include "solvers/chess-render-move/laws/intent.hpp"

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {
namespace {

std::string the_piece_on(const Position& position, Bits squares) {
    const Square square = first_square(squares);
    return "the " + name(position.placement()[square]) + " on " + square.name();
}

std::string why_not_castling(const Position& position, Move king) {
    const Square rook = castling_rook_move(king).from;
    switch (judge_castling(position, king)) {
        case Castling::right_lost:
            return name(position.turn()) + " has lost the right to castle on that side";
        case Castling::blocked:
            return "castling is blocked by " +
                   the_piece_on(position, between(king.from, rook) & position.occupied());
        case Castling::in_check: return "the king may not castle out of check";
        default: return "the king may not castle through or into check";
    }
}

/// The squares from which such a piece could go to the target on an otherwise empty board.
Bits origins_on_empty_board(Piece piece, Square to) {
    if (piece.kind() != Kind::pawn) return reach(piece.kind(), to);
    return pawn_capture_origins(piece.color(), to) | pawn_step_origins(piece.color(), to);
}

/// Why the mover's piece on `from` cannot go to `to`, even if checks do not count.
std::string why_unable(const Position& position, Square from, Square to) {
    const Piece piece = position.placement()[from];
    if ((origins_on_empty_board(piece, to) & bit(from)) == 0) {
        return "a " + name(piece.kind()) + " does not move from " + from.name() + " to " + to.name();
    }
    const Bits in_the_way = between(from, to) & position.occupied();
    const Bits blockers = in_the_way != 0 ? in_the_way : bit(to) & position.occupied();
    if (blockers != 0) return "it is blocked by " + the_piece_on(position, blockers);
    return "the pawn has nothing to capture on " + to.name() + ", en passant or otherwise";
}

}  // namespace

Bits able_origins(const Position& position, const Intent& intent) {
    return position.movers_to(intent.to, intended_kind(position, intent), intent.origins);
}

Bits legal_origins(const Position& position, const Intent& intent) {
    if (means_castling(position, intent)) {
        const Move king{first_square(intent.origins), intent.to};
        return judge_castling(position, king) == Castling::allowed ? intent.origins : 0;
    }
    return position.safe_origins(able_origins(position, intent), intent.to);
}

std::string why_illegal(const Position& position, const Intent& intent) {
    assert(legal_origins(position, intent) == 0);
    const Square from = first_square(intent.origins);
    if (means_castling(position, intent)) return why_not_castling(position, {from, intent.to});
    if (const Bits able = able_origins(position, intent)) {
        return "it leaves the king in check from " +
               the_piece_on(position, position.checkers_after(first_square(able), intent.to));
    }

    const Piece piece(position.turn(), intended_kind(position, intent));
    const Bits candidates = intent.origins & position.pieces(piece.color(), piece.kind());
    const std::string whose_turn = "it is " + name(position.turn()) + "'s turn, and ";
    if (!intent.has_one_origin()) {
        const Bits near = candidates & origins_on_empty_board(piece, intent.to);
        if (near != 0) return why_unable(position, first_square(near), intent.to);
        return whose_turn + "no such " + name(piece) + " can reach " + intent.to.name();
    }
    if (candidates != 0) return why_unable(position, from, intent.to);
    if (!position.placement()[from]) return "there is no piece on " + from.name();
    return whose_turn + from.name() + " holds a " + name(position.placement()[from]);
}

}  // namespace solverkit::chess
