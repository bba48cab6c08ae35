#pragma once

#include "solvers/chess-render-move/play/display.hpp"

namespace solverkit::chess {

/// Plays a file of commands as one game, free or legal. Throws InputError.
void play_commands(const Streams& streams, const Settings& settings, Display& display);

}  // namespace solverkit::chess
