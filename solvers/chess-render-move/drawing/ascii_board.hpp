#pragma once

#include "common/grid/canvas.hpp"
#include "solvers/chess-render-move/board/placement.hpp"
#include "solvers/chess-render-move/drawing/viewpoint.hpp"

namespace solverkit::chess {

/// The statement's board. It keeps one frame, and repaints only the squares that change.
class AsciiBoard {
public:
    static constexpr Size square_size{5, 9};

    explicit AsciiBoard(Viewpoint viewpoint = {});

    const Canvas& draw(const Placement& placement);

private:
    void paint(Square square);

    Viewpoint viewpoint_;
    Placement painted_;
    Canvas frame_{{8 * square_size.rows + 2, 8 * square_size.columns + 2}, ':'};
};

}  // namespace solverkit::chess
