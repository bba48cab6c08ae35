#include "solvers/chess-render-move/notation/command.hpp"

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

constexpr bool is_separator(char c) { return is_blank(c) || c == ',' || c == ';'; }

std::string_view first_word(std::string_view text) {
    return take_while(text, [](char c) { return !is_separator(c) && c != '#'; });
}

[[noreturn]] void refuse(const TextSource& input, std::string_view rest, const std::string& expected) {
    const std::string_view word = first_word(rest);
    const std::string found = rest.empty()
                                  ? "the end of the line"
                                  : quote(word.empty() ? rest.substr(0, 1) : word) + code_point_note(word);
    throw InputError(input.position_of(rest), "found " + found + ", expected " + expected);
}

/// What is left of the target's word, or else a next word of one letter: `A7 A8 B1 C3` is two moves.
Kind take_promotion(const TextSource& input, std::string_view& rest, bool is_iccf) {
    if (first_word(rest).empty()) {
        take_while(rest, is_blank);
        const std::string_view next = first_word(rest);
        if (next.empty() || (next.size() > 1 && next[0] != '=')) return Kind::none;
    }
    const std::string_view word = first_word(rest);
    std::string_view letter = word;
    take(letter, "=");
    Kind kind = Kind::none;
    if (letter.size() == 1)
        kind = is_iccf && is_digit(letter[0]) ? promotion_of_digit(letter[0]) : kind_of_letter(letter[0]);
    if (!is_promotion_choice(kind)) refuse(input, rest, "the end of the move, or a promotion: Q, R, B or N");
    rest.remove_prefix(word.size());
    return kind;
}

/// Removes what joins two squares, and the second if it is in the same notation as the first.
std::optional<Square> take_target(std::string_view& rest, bool is_iccf) {
    take_while(rest, is_blank);
    if (take(rest, "-") || take(rest, "x") || take(rest, "X")) take_while(rest, is_blank);
    return !rest.empty() && is_digit(rest[0]) == is_iccf ? take_square(rest) : std::nullopt;
}

Move take_move(const TextSource& input, std::string_view& rest) {
    const bool is_iccf = is_digit(rest[0]);
    const std::optional<Square> from = take_square(rest);
    if (!from) refuse(input, rest, "undo, or a move between squares A1 to H8, such as B1 C3 or 21 33");
    const std::optional<Square> to = take_target(rest, is_iccf);
    if (!to)
        refuse(input, rest, is_iccf ? "the square to move to, 11 to 88" : "the square to move to, A1 to H8");
    return {*from, *to, take_promotion(input, rest, is_iccf)};
}

}  // namespace

std::optional<Command> take_command(const TextSource& input, std::string_view& rest) {
    take_while(rest, is_separator);
    const std::string_view word = first_word(rest);
    if (word.empty()) return std::nullopt;
    if (equal_ignoring_case(word, "undo")) {
        rest.remove_prefix(word.size());
        return Command{std::nullopt, word};
    }
    const std::string_view start = rest;
    const Move move = take_move(input, rest);
    return Command{move, trimmed(start.substr(0, start.size() - rest.size()))};
}

std::string_view take_san(std::string_view& rest) {
    take_while(rest, is_separator);
    const std::string_view word = first_word(rest);
    if (word.empty() || equal_ignoring_case(word, "undo")) return {};
    if (std::string_view ahead = rest; take_square(ahead)) {
        if (word.size() == 2 && !is_file_letter(word[0])) return {};
        if (take_target(ahead, is_digit(word[0]))) {
            std::string_view ending = first_word(ahead);
            take(ending, "=");
            if (ending.empty() || (ending.size() == 1 && (is_letter(ending[0]) || is_digit(ending[0]))))
                return {};
        }
    }
    return take_while(rest, [](char c) { return !is_separator(c); });
}

}  // namespace solverkit::chess
