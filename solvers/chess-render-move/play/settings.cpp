#include "solvers/chess-render-move/play/settings.hpp"

#include <charconv>

namespace solverkit::chess {
namespace {

std::optional<std::int64_t> take_integer(std::string_view& text) {
    const std::string_view digits = take_while(text, is_digit);
    std::int64_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
        return std::nullopt;
    return number;
}

/// Only the last range of a list may be open.
std::optional<Range> take_range(std::string_view& text) {
    const std::optional<std::int64_t> first = take_integer(text);
    if (!first) return std::nullopt;
    if (!take(text, "-")) return Range{*first, *first};
    if (text.empty()) return Range{*first, Range::open_end};
    const std::optional<std::int64_t> last = take_integer(text);
    if (!last || *last < *first) return std::nullopt;
    return Range{*first, *last};
}

std::int64_t last_wanted(std::optional<std::int64_t> chosen, const std::vector<Range>& more) {
    std::int64_t last = chosen.value_or(Range::open_end);
    for (const Range range : more) last = std::max(last, range.last);
    return last;
}

/// The highest number that must exist. An open range needs only its first.
std::int64_t last_needed(std::optional<std::int64_t> chosen, const std::vector<Range>& more) {
    if (!chosen) return 0;
    std::int64_t last = *chosen;
    for (const Range range : more)
        last = std::max(last, range.last == Range::open_end ? range.first : range.last);
    return last;
}

}  // namespace

std::vector<Range> parse_ranges(std::string_view text, std::int64_t least) {
    std::vector<Range> ranges;
    do {
        const std::optional<Range> range = take_range(text);
        if (!range || range->first < least) return {};
        ranges.push_back(*range);
    } while (take(text, ","));
    return text.empty() ? ranges : std::vector<Range>();
}

std::int64_t last_game_shown(const Settings& settings) {
    return last_wanted(settings.game, settings.more_games);
}
std::int64_t last_ply_shown(const Settings& settings) {
    return last_wanted(settings.ply, settings.more_plies);
}

std::string missing_ply(const Settings& settings, std::int64_t plies) {
    const std::int64_t needed = last_needed(settings.ply, settings.more_plies);
    if (plies >= needed) return {};
    return "found the end at ply " + std::to_string(plies) + ", expected ply " + std::to_string(needed);
}

std::string missing_game(const Settings& settings, std::int64_t games) {
    const std::int64_t needed = last_needed(settings.game, settings.more_games);
    if (games >= needed) return {};
    return "found " + std::to_string(games) + (games == 1 ? " game" : " games") + ", expected game " +
           std::to_string(needed);
}

}  // namespace solverkit::chess
