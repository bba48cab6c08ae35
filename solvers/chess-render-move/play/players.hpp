#pragma once

#include "solvers/chess-render-move/play/display.hpp"

// One player for each kind of input.
namespace solverkit::chess {

/// Plays a file of commands as one game, free or legal. Throws InputError.
void play_commands(const Streams& streams, const Settings& settings, Display& display);

/// Plays the games of a PGN file, in memory that does not grow with their number. A bad game is reported,
/// and the later ones are still played. Throws InputError for a fault of the file as a whole.
void play_pgn(const Streams& streams, const Settings& settings, Display& display);

/// Shows a file of one FEN or EPD a line, each a game with no moves. Bad lines are treated as bad games are.
void play_positions(const Streams& streams, const Settings& settings, Display& display);

}  // namespace solverkit::chess
