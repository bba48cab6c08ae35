#pragma once

#include "common/grid/canvas.hpp"
#include "common/io/output.hpp"
#include "solvers/chess-render-move/drawing/scene.hpp"

namespace solverkit::chess {

/// Writes an AsciiBoard's frame of the scene with coloured squares, the last move's in yellow.
void write_colored_frame(Output& out, const Canvas& frame, const Scene& scene, Viewpoint viewpoint);

/// Eight lines of figurines with their ranks, the files, and an empty line.
void write_figurines(Output& out, const Scene& scene, Viewpoint viewpoint, bool in_color);

}  // namespace solverkit::chess
