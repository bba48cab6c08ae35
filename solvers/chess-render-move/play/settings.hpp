#pragma once

#include <optional>

#include "solvers/chess-render-move/drawing/viewpoint.hpp"
#include "solvers/chess-render-move/laws/setup.hpp"

namespace solverkit::chess {

enum class Input { automatic, moves, pgn };
enum class Format { ascii, unicode, fen, svg };

struct Settings {
    Input input = Input::automatic;
    bool legal = false;  ///< Requires a start that is a legal position.
    Setup start = start_setup();
    std::optional<std::int64_t> game;
    std::optional<std::int64_t> ply;
    bool final_only = false;
    Format format = Format::ascii;
    Viewpoint viewpoint;
    bool in_color = false;
    bool announces = false;  ///< Tells of check, mate and stalemate. Typed games always do.
};

}  // namespace solverkit::chess
