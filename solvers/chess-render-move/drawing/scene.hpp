#pragma once

#include "solvers/chess-render-move/board/move.hpp"
#include "solvers/chess-render-move/board/placement.hpp"

namespace solverkit::chess {

/// One position, as a picture shows it.
struct Scene {
    Placement placement;
    Move last_move;

    [[nodiscard]] bool marks(Square square) const {
        return !last_move.is_null() && (square == last_move.from || square == last_move.to);
    }
};

}  // namespace solverkit::chess
