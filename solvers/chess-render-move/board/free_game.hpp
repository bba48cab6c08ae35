#pragma once

#include <deque>

#include "solvers/chess-render-move/board/move.hpp"
#include "solvers/chess-render-move/board/placement.hpp"

namespace solverkit::chess {

/// A board on which any piece may go anywhere, with four bytes of history for each move.
class FreeGame {
public:
    explicit FreeGame(const Placement& start = start_placement()) : placement_(start) {}

    [[nodiscard]] const Placement& placement() const { return placement_; }
    /// The null move at the start.
    [[nodiscard]] Move last_move() const {
        return history_.empty() ? Move{} : Move{history_.back().from, history_.back().to};
    }

    /// Ignores a move from an empty square or onto a piece of the mover's colour, itself included.
    /// Returns whether a pawn was promoted.
    bool play(Move move) {
        const Piece moved = placement_[move.from];
        const Piece captured = placement_[move.to];
        if (!moved || (captured && captured.color() == moved.color())) return false;

        history_.push_back({move.from, move.to, moved, captured});
        const bool promotes = move.promotion != Kind::none && reaches_promotion(moved, move.to);
        placement_[move.from] = {};
        placement_[move.to] = promotes ? Piece(moved.color(), move.promotion) : moved;
        return promotes;
    }

    /// Does nothing at the start.
    void undo() {
        if (history_.empty()) return;
        const Change change = history_.back();
        history_.pop_back();
        placement_[change.from] = change.moved;
        placement_[change.to] = change.captured;
    }

private:
    struct Change {
        Square from;
        Square to;
        Piece moved;
        Piece captured;
    };

    Placement placement_;
    std::deque<Change> history_;
};

}  // namespace solverkit::chess
