#include "solvers/rogue-gold/count.hpp"

#include "solvers/rogue-gold/reading/lines.hpp"

namespace solverkit::rogue {
namespace {

/// A map may have an example's number, a size line and a ruler above it.
constexpr int max_headings = 3;
constexpr std::int64_t max_heading_bytes = 64;

/// Watches the lines of a file for the first sign of the floor's style.
class FloorWatch {
public:
    /// False once there is no more to learn: the floor has shown, or a fault that no style forgives.
    bool see(std::string_view line) {
        bytes_ += static_cast<std::int64_t>(line.size());
        // As one map the file is past the limits, so only dots, which allow several, can still be right.
        if (++lines_ > max_side + max_headings || bytes_ > max_cells + max_heading_bytes)
            return decide(Floor::dots);
        std::string_view text = trimmed(without_printed_answer(line));
        const bool is_as_wide_as_the_others = bytes_ == lines_ * static_cast<std::int64_t>(text.size());
        is_plain_ = is_plain_ && text.size() == line.size() && is_as_wide_as_the_others;
        if (text.empty()) return true;
        if (is_digit(text[0])) return see_heading(text);

        headings_ = 0;
        if (is_labelled_) text = trimmed(text.substr(1));
        if (!std::exchange(has_seen_cells_, true) && !is_labelled_ && may_be_title(text)) return true;
        take_while(text, [](char c) { return c == '#' || c == '$' || c == '@' || is_monster(c); });
        if (text.empty()) return true;
        return text[0] == '.' || text[0] == ' ' ? decide(static_cast<Floor>(text[0])) : false;
    }

    /// A bare rectangle reads the same in both styles.
    [[nodiscard]] std::optional<Floor> floor() const { return !floor_ && is_plain_ ? Floor::dots : floor_; }

private:
    bool decide(Floor floor) {
        floor_ = floor;
        return false;
    }

    bool see_heading(std::string_view text) {
        is_plain_ = false;
        is_labelled_ = is_ruler(text);
        const std::optional<Size> size = parse_size_line(text);
        return ++headings_ <= max_headings &&
               (size ? is_within_limits(*size) : is_labelled_ || is_example_number(text));
    }

    std::optional<Floor> floor_;
    std::int64_t lines_ = 0;
    std::int64_t bytes_ = 0;
    int headings_ = 0;  // Since the last row.
    bool is_plain_ = true;
    bool is_labelled_ = false;
    bool has_seen_cells_ = false;
};

/// What reading the file in one style gives.
struct Trial {
    std::int64_t maps = 0;
    std::int64_t gold = 0;  ///< Of all its maps.
    std::int64_t failing_line = INT64_MAX;
};

/// Reads the held lines again, and prints nothing.
Trial try_floor(TextSource& input, ReadOptions options, Floor floor) {
    options.floor = floor;
    Trial trial;
    GoldCounter counter([&](std::int64_t gold) { trial = {trial.maps + 1, trial.gold + gold}; });
    LineParser parser(input, options, counter, nullptr);
    input.rewind();
    try {
        while (input.next_line()) parser.read_line();
        parser.finish();
    } catch (const InputError&) {
        trial.failing_line = input.line_number();
    }
    return trial;
}

Floor floor_that_reads_best(TextSource& input, const ReadOptions& options, TextPosition start) {
    const Trial dots = try_floor(input, options, Floor::dots);
    const Trial spaces = try_floor(input, options, Floor::spaces);
    const bool both_are_valid = std::min(dots.failing_line, spaces.failing_line) == INT64_MAX;
    if (both_are_valid && (dots.maps != spaces.maps || dots.gold != spaces.gold)) {
        throw InputError(start,
                         "found blanks that change the answer if they are floor, and no other sign of the "
                         "floor's style, expected --floor dots or --floor spaces");
    }
    // If both fail, the one that reads further has the more helpful message.
    return spaces.failing_line > dots.failing_line ? Floor::spaces : Floor::dots;
}

}  // namespace

Floor choose_floor(TextSource& input, const ReadOptions& options) {
    const TextPosition start{input.line_number(), 1};
    input.hold();
    FloorWatch watch;
    try {
        while (watch.see(input.line()) && input.next_line()) continue;
    } catch (const InputError&) {
        // The reading proper meets this fault again, after it has answered the maps before it.
    }
    const Floor floor = watch.floor() ? *watch.floor() : floor_that_reads_best(input, options, start);
    input.rewind();
    input.release();
    input.next_line();
    return floor;
}

void read_maps(const Streams& streams, ReadOptions options, MapSink& sink) {
    if (!streams.input.next_line()) throw no_map_error(streams.input);
    if (!options.floor) options.floor = choose_floor(streams.input, options);
    LineParser parser(streams.input, options, sink, &streams.diagnostics);
    do {
        parser.read_line();
    } while (streams.input.next_line());
    parser.finish();
}

}  // namespace solverkit::rogue
