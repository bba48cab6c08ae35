#pragma once

#include <stdexcept>

#include "solvers/chess-render-move/laws/attacks.hpp"

namespace solverkit::chess {

inline std::string name(Color color) { return color == Color::white ? "White" : "Black"; }

inline std::string name(Kind kind) {
    constexpr std::array names{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};
    return names[index(kind)];
}

inline std::string name(Piece piece) {
    return (piece.color() == Color::white ? "white " : "black ") + name(piece.kind());
}

/// All that the laws need beside the placement.
struct State {
    Color turn = Color::white;
    Bits castling_rooks = 0;  ///< The corners whose rook may still castle.
    Bits en_passant = 0;      ///< The square that a pawn has just passed, if any.
    std::int64_t halfmove_clock = 0;
    std::int64_t move_number = 1;
};

/// What a FEN says. It need not be a legal position.
struct Setup {
    Placement placement;
    State state;
};

inline constexpr Bits end_ranks = rank_squares(0) | rank_squares(7);
inline constexpr Bits corners = (file_squares(0) | file_squares(7)) & end_ranks;

constexpr Setup start_setup() { return {start_placement(), {Color::white, corners}}; }

/// A position or a move that the laws forbid, or notation that names none. The text says why.
class ChessError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A legal position: one king a side, no pawn on an end rank, and the waiting side not in check.
class Position {
public:
    /// What it takes to undo a move.
    struct Undo {
        State state;
        Move move;
        Piece captured;
    };

    /// Drops the castling and en passant rights that the placement contradicts. Throws ChessError, also
    /// for rights that are those of Chess960.
    explicit Position(const Setup& setup = start_setup());

    [[nodiscard]] const Placement& placement() const { return placement_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Color turn() const { return state_.turn; }

    [[nodiscard]] Bits occupied() const { return by_color_[0] | by_color_[1]; }
    [[nodiscard]] Bits pieces(Color color) const { return by_color_[index(color)]; }
    [[nodiscard]] Bits pieces(Color color, Kind kind) const { return pieces(color) & by_kind_[index(kind)]; }
    /// The queens, and the pieces of the given kind.
    [[nodiscard]] Bits sliders(Color color, Kind kind) const {
        return pieces(color, kind) | pieces(color, Kind::queen);
    }
    [[nodiscard]] Square king(Color color) const { return first_square(pieces(color, Kind::king)); }

    /// That side's bishops, rooks and queens that would attack the square on an empty board.
    [[nodiscard]] Bits snipers(Color color, Square square) const {
        return (sliders(color, Kind::bishop) & reach(Kind::bishop, square)) |
               (sliders(color, Kind::rook) & reach(Kind::rook, square));
    }

    /// That side's pieces that would attack the square if just these squares were occupied.
    [[nodiscard]] Bits attackers(Color color, Square square, Bits blockers) const {
        return (pawn_capture_origins(color, square) & pieces(color, Kind::pawn)) |
               (reach(Kind::knight, square) & pieces(color, Kind::knight)) |
               (reach(Kind::king, square) & pieces(color, Kind::king)) |
               unblocked(snipers(color, square), square, blockers);
    }

    [[nodiscard]] Bits checkers() const { return attackers(opponent(turn()), king(turn()), occupied()); }

    /// The mover's pieces of that kind, among the candidates, that can go to the square if checks do not
    /// count.
    [[nodiscard]] Bits movers_to(Square to, Kind kind, Bits candidates) const {
        if ((pieces(turn()) & bit(to)) != 0) return 0;
        const Bits origins = kind == Kind::pawn ? pawn_origins(to) : reach(kind, to);
        return unblocked(candidates & pieces(turn(), kind) & origins, to, occupied());
    }

    /// The pieces that would check the mover's king after a move that is otherwise legal, and not castling.
    [[nodiscard]] Bits checkers_after(Square from, Square to) const {
        const Piece piece = placement_[from];
        const Bits captured = bit(capture_square(piece, to));
        const Square target = piece.kind() == Kind::king ? to : king(turn());
        return attackers(opponent(turn()), target, (occupied() & ~bit(from) & ~captured) | bit(to)) &
               ~captured;
    }

    /// Those of the origins from which such a move leaves the king out of check.
    [[nodiscard]] Bits safe_origins(Bits origins, Square to) const {
        for (const int from : EachBit{origins}) {
            if (checkers_after(Square(from), to) != 0) origins &= ~bit(Square(from));
        }
        return origins;
    }

    /// Takes a legal move, or the null move when not in check.
    Undo play(Move move);
    /// Plays the move of the only such piece that can reach the target, if it is legal and no castling,
    /// promotion or en passant. Otherwise it returns the null move. Nearly every move is one, at half the
    /// general cost.
    Move play_if_ordinary(Kind kind, Bits origins, Square to);
    /// Takes the result of the last play() that is not yet undone.
    void undo(const Undo& undo);

private:
    [[nodiscard]] Bits pawn_origins(Square to) const {
        const bool is_capture = (bit(to) & (occupied() | state_.en_passant)) != 0;
        return is_capture ? pawn_capture_origins(turn(), to) : pawn_step_origins(turn(), to);
    }

    [[nodiscard]] Square capture_square(Piece piece, Square to) const {
        const bool is_en_passant = bit(to) == state_.en_passant && piece.kind() == Kind::pawn;
        return is_en_passant ? first_square(ahead(opponent(piece.color()), bit(to))) : to;
    }

    void end_turn(Kind moved, Move move, bool has_captured);
    void check_legality() const;
    void drop_impossible_rights();
    void put(Square square, Piece piece);
    Piece lift(Square square);

    Placement placement_;
    std::array<Bits, 2> by_color_{};
    std::array<Bits, 7> by_kind_{};
    State state_;
};

/// The rook's part in the king's move.
constexpr Move castling_rook_move(Move king) {
    const int rank = king.from.rank();
    return king.to.file() > king.from.file() ? Move{{7, rank}, {5, rank}} : Move{{0, rank}, {3, rank}};
}

enum class Castling { allowed, right_lost, blocked, in_check, path_attacked };

inline Castling judge_castling(const Position& position, Move king) {
    assert(is_castling({position.turn(), Kind::king}, king));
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
        pawn_capture_origins(position.turn(), target) & position.pieces(position.turn(), Kind::pawn);
    return position.safe_origins(pawns, target);
}

}  // namespace solverkit::chess
