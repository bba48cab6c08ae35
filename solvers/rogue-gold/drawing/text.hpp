#pragma once

#include "common/io/output.hpp"
#include "solvers/rogue-gold/drawing/scene.hpp"

// The characters alone tell all; colour only adds to them.
namespace solverkit::rogue {

/// A marked map in a frame, a character a cell, and a legend.
void draw_marked_map(Output& out, const Grid<char>& marked, bool in_color);

/// The map with its rows and columns numbered, and room between its cells for the walk.
void draw_scene(Output& out, const Scene& scene, bool in_color);

}  // namespace solverkit::rogue
