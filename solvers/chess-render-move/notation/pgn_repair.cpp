#include "solvers/chess-render-move/notation/pgn_repair.hpp"

namespace solverkit::chess {
namespace {

/// How far a result may run on: two more words, and a blank line before each in double-spaced text.
constexpr int max_later_result_lines = 4;

bool is_unfinished_result(std::string_view text) {
    return text == "1" || text == "0" || text == "1-" || text == "0-" || text == "1/2-";
}

std::string_view take_next_word(std::string_view& rest) {
    take_while(rest, is_blank);
    return take_while(rest, is_in_word);
}

/// Reads on until the words finish the result or spoil it. `line` is left after the last of them.
std::string_view finish_result_on_later_lines(TextSource& input, std::string joined, std::string_view& line) {
    for (int lines = 0; is_unfinished_result(joined);) {
        take_while(line, is_blank);
        if (line.empty()) {
            if (++lines > max_later_result_lines || !input.next_line()) return {};
            line = trimmed(input.line());
            continue;
        }
        if (!is_in_word(line[0])) return {};
        joined += plain_spelling(take_while(line, is_in_word));
    }
    return opens_with_dot(line) ? "" : as_result(joined);
}

std::optional<Word> take_result_over_lines(TextSource& input, const std::string& joined,
                                           std::string_view& rest) {
    input.hold();
    std::string_view line;
    const std::string_view result = finish_result_on_later_lines(input, joined, line);
    if (result.empty()) {
        rest = return_to_held_line(input, rest.size());
        return std::nullopt;
    }
    input.release();
    rest = line;
    return Word{Word::Type::result, result, std::string(result)};
}

}  // namespace

std::optional<Word> take_spaced_result(TextSource& input, std::string_view& rest) {
    constexpr int most_words = 3;
    if (is_letter(rest[0])) return std::nullopt;
    std::string_view after = rest;
    const std::string_view first = take_while(after, is_in_word);
    if (!after.empty() && !is_blank(after[0])) return std::nullopt;
    std::string joined = plain_spelling(first);
    if (joined.empty() || (joined[0] != '0' && joined[0] != '1')) return std::nullopt;
    for (int words = 2; words <= most_words; ++words) {
        if (trimmed(after).empty() && is_unfinished_result(joined))
            return take_result_over_lines(input, joined, rest);
        joined += plain_spelling(take_next_word(after));
        if (as_result(joined).empty() || opens_with_dot(after)) continue;
        rest = after;
        return Word{Word::Type::result, trimmed(text_between(first, rest)), joined};
    }
    return std::nullopt;
}

std::optional<Word> take_pair_of_squares(std::string_view& rest, const Letters& letters, LastNumber last) {
    std::string_view after = rest;
    const std::string_view from = take_while(after, is_digit);
    if (from.size() != 2 || from[0] == '0' || after.empty() || !is_blank(after[0])) return std::nullopt;
    if (last.is_next_due_without_dot && from == std::to_string(last.value + 1)) return std::nullopt;
    const std::string_view to = take_next_word(after);
    std::string move = std::string(from).append(to);
    if (to.size() < 2 || !is_digit(to[0]) || !is_move(move) || opens_with_dot(after)) return std::nullopt;
    rest = after;

    const std::string letter = letters.spell(take_next_word(after));
    const std::size_t choice =
        letter.size() == 1 ? std::string_view("QRBN").find(letter[0]) : std::string_view::npos;
    const bool ends_on_last_rank = to.size() == 2 && (to[1] == '1' || to[1] == '8');
    if (choice != std::string_view::npos && ends_on_last_rank) {
        move += "1234"[choice];
        rest = after;
    }
    return Word{Word::Type::move, text_between(from, rest), move};
}

std::vector<Word> take_glued_words(const Word& glued, std::string_view& rest, LastNumber last) {
    const auto number = [&](std::string_view digits) {
        return Word{Word::Type::number, glued.written, {}, take_dots_of(digits, rest)};
    };
    const bool has_dot = opens_with_dot(rest);
    for (std::size_t length = 2; length < glued.spelling.size(); ++length) {
        const std::string first = glued.spelling.substr(0, length);
        const std::string second = glued.spelling.substr(length);
        const bool is_due = second == std::to_string(last.value + 1) ||
                            (has_dot && (second == std::to_string(last.value) || second == "1"));
        if (!is_due && as_result(second).empty()) continue;
        const bool opens_with_result = !as_result(first).empty();
        const bool may_precede_it = opens_with_result ? second == "1" : is_move(first);
        if (!may_precede_it) continue;
        return {{opens_with_result ? Word::Type::result : Word::Type::move, glued.written, first},
                is_due ? number(second) : Word{Word::Type::result, glued.written, second}};
    }
    if (has_dot && std::all_of(glued.written.begin(), glued.written.end(), is_digit))
        return {number(glued.written)};
    return {};
}

std::string_view return_to_held_line(TextSource& input, std::size_t unread) {
    input.rewind();
    input.release();
    input.next_line();
    const std::string_view line = trimmed(input.line());
    return line.substr(line.size() - unread);
}

}  // namespace solverkit::chess
