#pragma once

#include <charconv>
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
    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct Settings {
    Input input = Input::automatic;
    bool legal = false;  ///< The start must then be a legal position.
    Setup start = start_setup();
    std::optional<std::int64_t> game;  ///< The last one that is wanted, if not all are.
    std::optional<std::int64_t> ply;   ///< Likewise.
    bool final_only = false;
    Format format = Format::ascii;
    Viewpoint viewpoint;
    bool in_color = false;
    bool announces = false;           ///< Tells of check, mate and stalemate. Typed games always do.
    std::vector<Range> more_games{};  ///< Those that are wanted beside `game`.
    std::vector<Range> more_plies{};
    Letters letters{};
    bool caption = false;
    std::int64_t columns = 4;
    std::string split_folder{};  ///< Empty for one sheet.
};

/// `2-4,7`. Empty unless every range rises, from `least` or more.
inline std::vector<Range> parse_ranges(std::string_view text, std::int64_t least) {
    const auto take_number = [&text](std::int64_t& number) {
        const std::string_view digits = take_while(text, is_digit);
        return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
    };
    std::vector<Range> ranges;
    do {
        Range& range = ranges.emplace_back();
        if (!take_number(range.first)) return {};
        range.last = range.first;
        if ((take(text, "-") && !take_number(range.last)) || range.first < least || range.last < range.first)
            return {};
    } while (take(text, ","));
    return text.empty() ? ranges : std::vector<Range>();
}

inline bool is_wanted(std::int64_t number, std::optional<std::int64_t> last, const std::vector<Range>& more) {
    return last.value_or(number) == number || std::any_of(more.begin(), more.end(), [=](Range range) {
               return range.first <= number && number <= range.last;
           });
}

inline bool shows_game(const Settings& settings, std::int64_t game) {
    return is_wanted(game, settings.game, settings.more_games);
}

/// Whether to show a position on reaching it.
inline bool shows_ply(const Settings& settings, std::int64_t ply) {
    return !settings.final_only && is_wanted(ply, settings.ply, settings.more_plies);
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
