#pragma once

#include "common/grid/grid.hpp"
#include "solvers/chess-render-move/board/board.hpp"

namespace solverkit::chess {

/// Which way up a board is drawn. Its cells are rows and columns of squares, from the top left.
struct Viewpoint {
    Color at_bottom = Color::white;

    [[nodiscard]] constexpr Cell cell_of(Square square) const {
        return at_bottom == Color::white ? Cell{7 - square.rank(), square.file()}
                                         : Cell{square.rank(), 7 - square.file()};
    }

    [[nodiscard]] constexpr Square square_at(Cell cell) const {
        const auto row = static_cast<int>(cell.row);
        const auto column = static_cast<int>(cell.column);
        return at_bottom == Color::white ? Square(column, 7 - row) : Square(7 - column, row);
    }
};

/// One position, as a picture shows it.
struct Scene {
    Placement placement;
    Move last_move;

    [[nodiscard]] bool marks(Square square) const {
        return !last_move.is_null() && (square == last_move.from || square == last_move.to);
    }
};

}  // namespace solverkit::chess
