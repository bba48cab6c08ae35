#pragma once

#include "solvers/bishop-path/query.hpp"

namespace solverkit::bishop {

enum class Outcome { route, already_there, other_color, board_one_cell_wide };

/// A shortest route, found and stored in constant time and space, however long it is.
///
/// The bishop zigzags along the axis on which it has further to go, from wall to wall of the other axis.
/// Only the last turn may come before the wall. docs/bishop-path.md proves that nothing is shorter.
class Route {
public:
    explicit Route(const Query& query);

    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool is_reachable() const { return moves_ > 0 || outcome_ == Outcome::already_there; }
    /// 0 where there is no route.
    [[nodiscard]] std::int64_t moves() const { return moves_; }

    /// Where the bishop stands after so many moves. Requires 0 < move < moves().
    [[nodiscard]] Cell stop(std::int64_t move) const {
        const std::int64_t early = move == moves_ - 1 ? last_turn_early_ : 0;
        const std::int64_t along = start_ + heading_ * (first_leg_ + (move - 1) * crossing_ - early);
        const bool at_high_wall = (move % 2 == 1) == starts_upwards_;
        const std::int64_t across = at_high_wall ? crossing_ - early : early;
        return travels_down_rows_ ? Cell{along, across} : Cell{across, along};
    }

private:
    Outcome outcome_ = Outcome::route;
    std::int64_t moves_ = 0;
    bool travels_down_rows_ = false;
    bool starts_upwards_ = false;       // The first move raises the coordinate across.
    std::int64_t start_ = 0;            // The first cell's coordinate along.
    std::int64_t heading_ = 1;          // 1 or -1, along.
    std::int64_t crossing_ = 0;         // The length of a move from wall to wall.
    std::int64_t first_leg_ = 0;        // The distance to the first wall.
    std::int64_t last_turn_early_ = 0;  // How far before the wall the last turn is.
};

}  // namespace solverkit::bishop
