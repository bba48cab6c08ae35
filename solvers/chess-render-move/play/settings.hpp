#pragma once

#include <optional>
#include <vector>

#include "solvers/chess-render-move/drawing/scene.hpp"
#include "solvers/chess-render-move/laws/position.hpp"
#include "solvers/chess-render-move/notation/spelling.hpp"

namespace solverkit::chess {

enum class Input { automatic, moves, pgn, fen };
enum class Format { ascii, unicode, fen, svg, json };

/// Both ends included.
struct Range {
    /// The `last` of a range that runs to the end, wherever that is: `30-`.
    static constexpr std::int64_t open_end = INT64_MAX;

    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct Settings {
    Input input = Input::automatic;
    bool legal = false;  ///< The start must then be a legal position.
    Setup start = start_setup();
    std::optional<std::int64_t> game;  ///< If set, only this game and `more_games` are shown.
    std::optional<std::int64_t> ply;   ///< If set, only this ply and `more_plies` are shown.
    bool final_only = false;
    Format format = Format::ascii;
    Viewpoint viewpoint;
    bool in_color = false;
    bool announces = false;  ///< Tells of check, mate and stalemate. Typed games always do.
    std::vector<Range> more_games{};
    std::vector<Range> more_plies{};
    Letters letters{};
    bool caption = false;
    std::int64_t columns = 4;
    std::string split_folder{};  ///< Empty for one sheet.
};

/// `2-4,7`, or `2-4,7-` with an open end. Empty unless every range rises, from `least` or more.
std::vector<Range> parse_ranges(std::string_view text, std::int64_t least);

/// Whether a number is the one that is chosen, or among the more. With none chosen, every number is wanted.
inline bool is_wanted(std::int64_t number, std::optional<std::int64_t> chosen,
                      const std::vector<Range>& more) {
    if (!chosen || *chosen == number) return true;
    return std::any_of(more.begin(), more.end(),
                       [=](Range range) { return range.first <= number && number <= range.last; });
}

inline bool shows_game(const Settings& settings, std::int64_t game) {
    return is_wanted(game, settings.game, settings.more_games);
}

/// Whether to show a position on reaching it.
inline bool shows_ply(const Settings& settings, std::int64_t ply) {
    return !settings.final_only && is_wanted(ply, settings.ply, settings.more_plies);
}

/// Nothing after these is shown. They are Range::open_end if there is no such point.
std::int64_t last_game_shown(const Settings& settings);
std::int64_t last_ply_shown(const Settings& settings);

/// The fault of a game that ended after so many plies. Empty if it is long enough.
std::string missing_ply(const Settings& settings, std::int64_t plies);

/// The fault of a file that has so many games. Empty if that is enough.
std::string missing_game(const Settings& settings, std::int64_t games);

}  // namespace solverkit::chess
