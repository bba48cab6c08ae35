#include "solvers/chess-render-move/laws/intent.hpp"

#include "solvers/chess-render-move/laws/special_moves.hpp"

namespace solverkit::chess {
namespace {

Bits pawn_origins(const Position& position, Square to) {
    const Color them = opponent(position.turn());
    if ((bit(to) & (position.pieces(them) | position.state().en_passant)) != 0) return pawn_attacks(them, to);
    const Bits behind = ahead(them, bit(to));
    return behind | ahead(them, behind & third_rank(position.turn()) & ~position.occupied());
}

}  // namespace

Bits able_origins(const Position& position, const Intent& intent) {
    const Piece piece(position.turn(), intended_kind(position, intent));
    if ((position.pieces(piece.color()) & bit(intent.to)) != 0) return 0;
    const Bits meant = intent.origins & position.pieces(piece.color(), piece.kind());
    if (piece.kind() == Kind::pawn) return meant & pawn_origins(position, intent.to);
    return unblocked(meant & reach(piece.kind(), intent.to), intent.to, position.occupied());
}

Bits legal_origins(const Position& position, const Intent& intent) {
    if (means_castling(position, intent)) {
        const Move king{first_square(intent.origins), intent.to};
        return judge_castling(position, king) == Castling::allowed ? intent.origins : 0;
    }
    return position.safe_origins(able_origins(position, intent), intent.to);
}

}  // namespace solverkit::chess
