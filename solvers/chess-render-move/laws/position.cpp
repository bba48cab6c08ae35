#include "solvers/chess-render-move/laws/position.hpp"

#include <utility>

namespace solverkit::chess {

Position::Position(const Setup& setup) : state_(setup.state) {
    for (int number = 0; number < 64; ++number) {
        if (const Piece piece = setup.placement[Square(number)]) put(Square(number), piece);
    }
    check_legality();
    drop_impossible_rights();
}

void Position::check_legality() const {
    for (const Color color : {Color::white, Color::black}) {
        if (const int kings = count_bits(pieces(color, Kind::king)); kings != 1) {
            throw ChessError("found " + std::to_string(kings) + ' ' + name(Piece(color, Kind::king)) +
                             "s, expected one");
        }
    }
    if (const Bits stray = by_kind_[index(Kind::pawn)] & end_ranks) {
        throw ChessError("found a pawn on " + first_square(stray).name() + ", expected none on an end rank");
    }
    if (attackers(turn(), king(opponent(turn())), occupied()) != 0) {
        throw ChessError("found " + name(opponent(turn())) + " in check with " + name(turn()) +
                         " to move, expected the waiting side out of check");
    }
}

/// Position editors often leave such rights in a FEN, and there is only one way to read them.
void Position::drop_impossible_rights() {
    Bits able_rooks = 0;
    for (const Color color : {Color::white, Color::black}) {
        if (king(color) == king_home(color))
            able_rooks |= pieces(color, Kind::rook) & rank_squares(home_rank(color));
    }
    state_.castling_rooks &= able_rooks & corners;

    const Color waiting = opponent(turn());
    const Bits passed = state_.en_passant & third_rank(waiting);
    const bool is_path_clear = ((passed | ahead(turn(), passed)) & occupied()) == 0;
    state_.en_passant =
        is_path_clear && (ahead(waiting, passed) & pieces(waiting, Kind::pawn)) != 0 ? passed : 0;
}

Position::Undo Position::play(Move move) {
    assert(move.is_null() ? checkers() == 0
                          : (pieces(turn()) & (bit(move.from) | bit(move.to))) == bit(move.from));
    Undo undo{state_, move, {}};
    const Color mover = turn();
    Bits passed = 0;
    ++state_.halfmove_clock;
    if (!move.is_null()) {
        const Piece piece = lift(move.from);
        const Square victim = capture_square(piece, move.to);
        if (placement_[victim]) undo.captured = lift(victim);
        put(move.to, move.promotion == Kind::none ? piece : Piece(mover, move.promotion));
        if (is_castling(piece, move)) put(castling_rook_move(move).to, lift(castling_rook_move(move).from));

        const bool is_pawn = piece.kind() == Kind::pawn;
        if (is_pawn || undo.captured) state_.halfmove_clock = 0;
        if (is_pawn) passed = ahead(mover, bit(move.from)) & ahead(opponent(mover), bit(move.to));
        if (piece.kind() == Kind::king) state_.castling_rooks &= ~rank_squares(home_rank(mover));
        state_.castling_rooks &= ~(bit(move.from) | bit(move.to));
    }
    state_.en_passant = passed;
    state_.turn = opponent(mover);
    if (mover == Color::black) ++state_.move_number;
    return undo;
}

Move Position::play_if_ordinary(Kind kind, Bits origins, Square to) {
    const Color mover = turn();
    const Color them = opponent(mover);
    const Piece captured = placement_[to];
    Bits passed = 0;
    if (kind != Kind::pawn) {
        origins &= reach(kind, to);
    } else if ((bit(to) & (end_ranks | state_.en_passant)) != 0) {
        return {};
    } else if (captured) {
        origins &= pawn_attacks(them, to);
    } else {
        const Bits behind = ahead(them, bit(to));
        passed = behind & third_rank(mover) & ~occupied();
        origins &= behind | ahead(them, passed);
    }
    origins = unblocked(origins & pieces(mover, kind), to, occupied());
    if (origins == 0 || without_lowest(origins) != 0 || (pieces(mover) & bit(to)) != 0) return {};
    const Square own_king = kind == Kind::king ? to : king(mover);
    if ((attackers(them, own_king, (occupied() ^ origins) | bit(to)) & ~bit(to)) != 0) return {};

    const Square from = first_square(origins);
    const Bits ends = origins | bit(to);
    placement_[to] = std::exchange(placement_[from], {});
    by_color_[index(them)] &= ~ends;
    by_kind_[index(captured.kind())] &= ~ends;
    by_color_[index(mover)] ^= ends;
    by_kind_[index(kind)] = (by_kind_[index(kind)] & ~origins) | bit(to);
    state_ = {them,
              state_.castling_rooks & ~(kind == Kind::king ? ends | rank_squares(home_rank(mover)) : ends),
              passed, kind == Kind::pawn || captured ? 0 : state_.halfmove_clock + 1,
              state_.move_number + (mover == Color::black ? 1 : 0)};
    return {from, to};
}

void Position::undo(const Undo& undo) {
    const Move move = undo.move;
    assert(undo.state.turn != turn());
    state_ = undo.state;
    if (move.is_null()) return;
    const Piece arrived = lift(move.to);
    const Piece piece = move.promotion == Kind::none ? arrived : Piece(turn(), Kind::pawn);
    put(move.from, piece);
    if (undo.captured) put(capture_square(piece, move.to), undo.captured);
    if (is_castling(piece, move)) put(castling_rook_move(move).from, lift(castling_rook_move(move).to));
}

void Position::put(Square square, Piece piece) {
    placement_[square] = piece;
    by_color_[index(piece.color())] |= bit(square);
    by_kind_[index(piece.kind())] |= bit(square);
}

Piece Position::lift(Square square) {
    const Piece piece = placement_[square];
    placement_[square] = {};
    by_color_[index(piece.color())] &= ~bit(square);
    by_kind_[index(piece.kind())] &= ~bit(square);
    return piece;
}

}  // namespace solverkit::chess
