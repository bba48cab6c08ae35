#pragma once

#include "solvers/chess-render-move/play/display.hpp"

namespace solverkit::chess {

/// Plays the games of a PGN file, in memory that does not grow with their number. A bad game is reported,
/// and the later ones are still played. Throws InputError for a fault of the file as a whole.
void play_pgn(const Streams& streams, const Settings& settings, Display& display);

}  // namespace solverkit::chess
