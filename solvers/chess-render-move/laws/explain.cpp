#include "solvers/chess-render-move/laws/explain.hpp"

#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/laws/names.hpp"
#include "solvers/chess-render-move/laws/special_moves.hpp"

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
    const Color them = opponent(piece.color());
    const Bits behind = ahead(them, bit(to));
    return pawn_attacks(them, to) | behind | ahead(them, behind & third_rank(piece.color()));
}

/// Requires one of the mover's pieces on `from` that cannot go to `to`, even if checks do not count.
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

std::string why_illegal(const Position& position, const Intent& intent) {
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

std::string announcement(const Position& position) {
    const bool is_check = position.checkers() != 0;
    if (!legal_moves(position).empty()) return is_check ? "Check." : "";
    return is_check ? "Checkmate: " + name(opponent(position.turn())) + " wins." : "Stalemate: a draw.";
}

}  // namespace solverkit::chess
