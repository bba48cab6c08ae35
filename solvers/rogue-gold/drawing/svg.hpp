#pragma once

#include "common/io/output.hpp"
#include "solvers/rogue-gold/drawing/scene.hpp"

namespace solverkit::rogue {

inline constexpr std::int64_t max_svg_side = 200;

/// One document, with a legend. Each thing has a shape of its own, so it reads in black and white too.
void write_svg(Output& out, const Scene& scene);

}  // namespace solverkit::rogue
