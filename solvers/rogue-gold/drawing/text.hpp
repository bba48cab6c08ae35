#pragma once

#include "common/grid/grid.hpp"
#include "common/io/output.hpp"

// The characters alone tell all; colour only adds to them.
namespace solverkit::rogue {

/// A marked map in a frame, a character a cell, and a legend.
void draw_marked_map(Output& out, const Grid<char>& marked, bool in_color);

}  // namespace solverkit::rogue
