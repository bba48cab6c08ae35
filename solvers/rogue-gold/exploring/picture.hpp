#pragma once

#include "common/io/writer.hpp"
#include "solvers/rogue-gold/exploring/exploration.hpp"

namespace solverkit::rogue {

/// The map in a frame, and a legend. The characters alone tell what is in reach; colour only adds to them.
void draw_map(Writer& out, const Map& map, const Exploration& exploration, bool in_color);

}  // namespace solverkit::rogue
