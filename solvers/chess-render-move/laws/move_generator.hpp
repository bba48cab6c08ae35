#pragma once

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

/// Finds the legal moves, and no others, as sets of target squares: counting them needs no list.
/// It calls `sink.from_square(from, targets)` and, for pawns, `sink.by_step(step, targets)`, where each
/// target's index is `step` more than its pawn's.
template <typename Sink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, Sink& sink)
        : position_(position),
          sink_(sink),
          us_(position.turn()),
          them_(opponent(us_)),
          king_(position.king(us_)) {}

    void generate() {
        add_king_moves();
        const Bits checkers = position_.checkers();
        if (without_lowest(checkers) != 0) return;
        const Bits wanted =
            checkers == 0 ? ~position_.pieces(us_) : checkers | between(king_, first_square(checkers));

        Bits unpinned = position_.pieces(us_);
        for (const int sniper : EachBit{position_.snipers(them_, king_)}) {
            const Bits line = between(king_, Square(sniper));
            const Bits shield = line & position_.occupied();
            if (without_lowest(shield) != 0) continue;
            add_moves(shield, wanted & (line | bit(Square(sniper))));
            unpinned &= ~shield;
        }
        add_moves(unpinned, wanted);
        for (const int from : EachBit{en_passant_capturers(position_)}) {
            sink_.from_square(Square(from), position_.state().en_passant);
        }
    }

private:
    void add_king_moves() {
        Bits targets = reach(Kind::king, king_) & ~position_.pieces(us_);
        for (const int to : EachBit{targets}) {
            if (position_.attackers(them_, Square(to), position_.occupied() ^ bit(king_)) != 0)
                targets ^= bit(Square(to));
        }
        for (const int file : {2, 6}) {
            const Move castling{king_home(us_), {file, home_rank(us_)}};
            if (judge_castling(position_, castling) == Castling::allowed) targets |= bit(castling.to);
        }
        sink_.from_square(king_, targets);
    }

    /// The moves of our pieces among `movers`, the king apart, that end on a wanted square.
    void add_moves(Bits movers, Bits wanted) {
        const Bits occupied = position_.occupied();
        for (const int from : EachBit{movers & position_.pieces(us_, Kind::knight)}) {
            sink_.from_square(Square(from), reach(Kind::knight, Square(from)) & wanted);
        }
        for (const int from : EachBit{movers & position_.sliders(us_, Kind::bishop)}) {
            sink_.from_square(Square(from), bishop_attacks(Square(from), occupied) & wanted);
        }
        for (const int from : EachBit{movers & position_.sliders(us_, Kind::rook)}) {
            sink_.from_square(Square(from), rook_attacks(Square(from), occupied) & wanted);
        }

        const int forward = us_ == Color::white ? 8 : -8;
        const Bits in_front = ahead(us_, movers & position_.pieces(us_, Kind::pawn));
        const Bits prey = position_.pieces(them_) & wanted;
        sink_.by_step(forward, in_front & ~occupied & wanted);
        sink_.by_step(2 * forward, ahead(us_, in_front & ~occupied & third_rank(us_)) & ~occupied & wanted);
        sink_.by_step(forward - 1, (in_front & ~file_squares(0)) >> 1 & prey);
        sink_.by_step(forward + 1, (in_front & ~file_squares(7)) << 1 & prey);
    }

    const Position& position_;
    Sink& sink_;
    Color us_;
    Color them_;
    Square king_;
};

}  // namespace solverkit::chess
