#include "solvers/rogue-gold/reading/floor_choice.hpp"

#include "solvers/rogue-gold/counting/gold_counter.hpp"
#include "solvers/rogue-gold/reading/line_forms.hpp"
#include "solvers/rogue-gold/reading/line_parser.hpp"

namespace solverkit::rogue {
namespace {

/// Reads on until the floor shows. Gives none at the end of input, and at a fault that no style forgives.
std::optional<Floor> first_sign_of_floor(TextSource& input) {
    const std::int64_t first_line = input.line_number();
    std::int64_t cells = 0;
    bool is_labelled = false;
    do {
        std::string_view text = trimmed(input.line());
        if (const std::optional<Size> size = parse_size_line(text)) {
            if (is_within_limits(*size)) continue;
            break;
        }
        if (is_ruler(text)) {
            is_labelled = true;
            continue;
        }
        if (is_labelled && !text.empty()) text = trimmed(text.substr(1));
        const bool is_title = cells == 0 && !is_labelled && may_be_title(text);
        cells += static_cast<std::int64_t>(text.size());
        // As one map the file is past the limits, so only dots, which allow several, can still be right.
        if (cells > max_cells || input.line_number() - first_line > max_side + 1) return Floor::dots;
        if (is_title) continue;

        take_while(text, [](char c) { return c == '#' || c == '$' || c == '@' || is_monster(c); });
        if (text.empty()) continue;
        if (text[0] == '.') return Floor::dots;
        if (text[0] == ' ') return Floor::spaces;
        break;
    } while (input.next_line());
    return std::nullopt;
}

struct Trial {
    std::vector<std::int64_t> answers;
    std::optional<std::int64_t> failing_line;
};

/// Reads the held lines again, in one style, and prints nothing.
Trial try_floor(TextSource& input, ReadOptions options, Floor floor) {
    options.floor = floor;
    Trial trial;
    GoldCounter counter([&](std::int64_t gold) { trial.answers.push_back(gold); });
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
    if (!dots.failing_line && !spaces.failing_line && dots.answers != spaces.answers) {
        throw InputError(start,
                         "found blanks that change the answer if they are floor, and no other sign of the "
                         "floor's style, expected --floor dots or --floor spaces");
    }
    // If both fail, the one that reads further has the more helpful message.
    const bool spaces_read_further =
        spaces.failing_line.value_or(INT64_MAX) > dots.failing_line.value_or(INT64_MAX);
    return spaces_read_further ? Floor::spaces : Floor::dots;
}

}  // namespace

Floor choose_floor(TextSource& input, const ReadOptions& options) {
    const TextPosition start{input.line_number(), 1};
    input.hold();
    const std::optional<Floor> sign = first_sign_of_floor(input);
    const Floor floor = sign ? *sign : floor_that_reads_best(input, options, start);
    input.rewind();
    input.release();
    input.next_line();
    return floor;
}

}  // namespace solverkit::rogue
