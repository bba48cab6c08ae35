#pragma once

#include <deque>

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

/// A position and the legal moves that led to it, at 9 bytes a move: it keeps every 32nd position, and plays
/// forward from there to go back.
class History {
public:
    explicit History(const Position& start = Position()) : position_(start) {}

    [[nodiscard]] const Position& position() const { return position_; }
    /// The null move at the start.
    [[nodiscard]] Move last_move() const { return moves_.empty() ? Move{} : moves_.back(); }

    [[nodiscard]] Position before_last_move() const {
        assert(!moves_.empty());
        Position position = checkpoints_.back();
        for (std::size_t ply = (checkpoints_.size() - 1) * spacing; ply + 1 < moves_.size(); ++ply)
            position.play(moves_[ply]);
        return position;
    }

    void play(Move move) {
        if (moves_.size() % spacing == 0) checkpoints_.push_back(position_);
        moves_.push_back(move);
        position_.play(move);
    }

    /// False at the start.
    bool undo() {
        if (moves_.empty()) return false;
        position_ = before_last_move();
        moves_.pop_back();
        if (moves_.size() % spacing == 0) checkpoints_.pop_back();
        return true;
    }

    void forget_history() {
        moves_.clear();
        checkpoints_.clear();
    }

private:
    static constexpr std::size_t spacing = 32;

    Position position_;
    std::deque<Move> moves_;
    std::deque<Position> checkpoints_;
};

}  // namespace solverkit::chess
