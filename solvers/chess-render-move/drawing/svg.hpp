#pragma once

#include <vector>

#include "common/io/writer.hpp"
#include "solvers/chess-render-move/drawing/scene.hpp"
#include "solvers/chess-render-move/drawing/viewpoint.hpp"

namespace solverkit::chess {

/// One document with all the scenes, four to a row.
void write_svg(Writer& out, const std::vector<Scene>& scenes, Viewpoint viewpoint);

}  // namespace solverkit::chess
