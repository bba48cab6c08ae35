#pragma once

#include <vector>

#include "common/io/output.hpp"
#include "solvers/chess-render-move/drawing/scene.hpp"

namespace solverkit::chess {

/// Two lines of valid UTF-8 with no control characters: whose game it is, and how it stands.
using Caption = std::array<std::string, 2>;

struct Sheet {
    std::int64_t columns = 4;
    std::vector<Caption> captions{};  ///< None, or one for each scene.
};

/// One document with all the scenes.
void write_svg(Output& out, const std::vector<Scene>& scenes, Viewpoint viewpoint, const Sheet& sheet = {});

}  // namespace solverkit::chess
