#pragma once

#include <string>

#include "solvers/chess-render-move/play/settings.hpp"

// What --game, --ply and --final choose, for commands and for PGN alike.
namespace solverkit::chess {

/// Whether to show a position on reaching it.
inline bool shows_ply(const Settings& settings, std::int64_t ply) {
    return !settings.final_only && settings.ply.value_or(ply) == ply;
}

/// The fault of a game that ended after so many plies. Empty if it is long enough.
inline std::string missing_ply(const Settings& settings, std::int64_t plies) {
    if (settings.ply.value_or(0) <= plies) return {};
    return "found the end at ply " + std::to_string(plies) + ", expected ply " +
           std::to_string(*settings.ply);
}

/// The fault of a file that has so many games. Empty if that is enough.
inline std::string missing_game(const Settings& settings, std::int64_t games) {
    if (settings.game.value_or(0) <= games) return {};
    return "found " + std::to_string(games) + (games == 1 ? " game" : " games") + ", expected game " +
           std::to_string(*settings.game);
}

}  // namespace solverkit::chess
