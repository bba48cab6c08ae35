#include "solvers/chess-render-move/laws/position.hpp"

#include <utility>

namespace solverkit::chess {
namespace {

/// The files of one side's pieces of a kind on its home rank, the a-file in the lowest bit.
Bits home_files(const Position& position, Color color, Kind kind) {
    return (position.pieces(color, kind) & rank_squares(home_rank(color))) >> (8 * home_rank(color));
}

/// In Chess960 a king starts between its rooks, on any files, and the two sides' files are the same.
bool rights_fit_chess960(const Position& position, Bits castling_rooks) {
    constexpr Bits inner_files = 0b0111'1110;
    Bits king = inner_files;
    std::array<Bits, 2> rooks{~Bits{0}, ~Bits{0}};  // To the king's left, and to its right.
    for (const int corner : EachBit{castling_rooks}) {
        const Color color = Square(corner).rank() == 0 ? Color::white : Color::black;
        const bool is_left = Square(corner).file() == 0;
        king &= home_files(position, color, Kind::king);
        Bits& side = rooks[is_left ? 0 : 1];
        side &= home_files(position, color, Kind::rook) & (is_left ? king - 1 : ~(king - 1));
        if (king == 0 || side == 0) return false;
    }
    return true;
}

}  // namespace

Position::Position(const Setup& setup) : state_(setup.state) {
    for (int number = 0; number < 64; ++number) {
        if (const Piece piece = setup.placement[Square(number)]) put(Square(number), piece);
    }
    check_legality();
    drop_impossible_rights();
    const Bits claimed = setup.state.castling_rooks;
    if (state_.castling_rooks != claimed && rights_fit_chess960(*this, claimed))
        throw ChessError("found the castling rights of Chess960, expected standard chess");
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
    if (move.is_null()) {
        end_turn(Kind::none, move, false);
        return undo;
    }
    const Piece piece = lift(move.from);
    const Square victim = capture_square(piece, move.to);
    if (placement_[victim]) undo.captured = lift(victim);
    put(move.to, move.promotion == Kind::none ? piece : Piece(turn(), move.promotion));
    if (is_castling(piece, move)) put(castling_rook_move(move).to, lift(castling_rook_move(move).from));
    end_turn(piece.kind(), move, static_cast<bool>(undo.captured));
    return undo;
}

Move Position::play_if_ordinary(Kind kind, Bits origins, Square to) {
    const Color mover = turn();
    const Color them = opponent(mover);
    if (kind == Kind::pawn && (bit(to) & (end_ranks | state_.en_passant)) != 0) return {};
    const Bits origin = movers_to(to, kind, origins);
    if (origin == 0 || without_lowest(origin) != 0) return {};
    const Square own_king = kind == Kind::king ? to : king(mover);
    const Bits occupied_after = (occupied() & ~origin) | bit(to);
    if ((attackers(them, own_king, occupied_after) & ~bit(to)) != 0) return {};

    const Move move{first_square(origin), to};
    const Piece captured = placement_[to];
    placement_[to] = std::exchange(placement_[move.from], {});
    by_color_[index(them)] &= ~bit(to);
    by_kind_[index(captured.kind())] &= ~bit(to);
    by_color_[index(mover)] ^= origin | bit(to);
    by_kind_[index(kind)] ^= origin | bit(to);
    end_turn(kind, move, static_cast<bool>(captured));
    return move;
}

/// Brings the rights and the clocks up to date, once the pieces have moved. A null move moves Kind::none.
void Position::end_turn(Kind moved, Move move, bool has_captured) {
    const Color mover = turn();
    state_.castling_rooks &= ~(bit(move.from) ^ bit(move.to));  // A null move's two squares cancel.
    if (moved == Kind::king) state_.castling_rooks &= ~rank_squares(home_rank(mover));
    state_.en_passant = moved == Kind::pawn ? between(move.from, move.to) : 0;
    state_.halfmove_clock = moved == Kind::pawn || has_captured ? 0 : state_.halfmove_clock + 1;
    state_.move_number += mover == Color::black ? 1 : 0;
    state_.turn = opponent(mover);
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
