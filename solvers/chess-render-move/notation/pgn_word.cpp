#include "solvers/chess-render-move/notation/pgn_word.hpp"

#include <charconv>

#include "solvers/chess-render-move/notation/pgn_tag.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

constexpr std::size_t max_word_bytes = 255;
/// As in `5254`. A longer word of digits has a promotion, and a shorter one is a move number.
constexpr std::size_t iccf_move_digits = 4;
/// As many as always fit 64 bits.
constexpr std::size_t max_number_digits = 18;
constexpr std::string_view windows_1252_ellipsis = "\x85";

bool take_ellipsis(std::string_view& text) { return take(text, "…") || take(text, windows_1252_ellipsis); }

/// Removes the dots after a move number and the blanks among them, and counts the dots.
int take_dots(std::string_view& rest) {
    for (int dots = 0;; take_while(rest, is_blank)) {
        if (take(rest, ".")) {
            ++dots;
        } else if (take_ellipsis(rest)) {
            dots += 3;
        } else if (rest.empty() || !is_blank(rest[0])) {
            return dots;
        }
    }
}

/// Digits may also be an ICCF move, or castling with zeros.
bool is_move_number(std::string_view digits, std::string_view after) {
    if (digits.empty()) return false;
    if (take_ellipsis(after)) return true;
    if (digits[0] == '0' || (!after.empty() && is_in_word(after[0]))) return false;
    return digits.size() < iccf_move_digits || (digits.size() == iccf_move_digits && opens_with_dot(after));
}

/// `e8(Q)`, which is no variation.
bool has_bracketed_promotion(std::string_view word, std::string_view rest) {
    const bool may_promote = word.back() == '1' || word.back() == '8' || is_file_letter(word.back());
    return may_promote && rest.size() > 2 && rest[0] == '(' && is_letter(rest[1]) && rest[2] == ')';
}

/// A dot or a bracket ends a word, except in `exd6e.p.` and `e8(Q)`.
std::string_view take_suffix_of(std::string_view word, std::string_view& rest) {
    if (word.back() == 'e' && (take(rest, ".p") || take(rest, ". p"))) return word.substr(0, word.size() - 1);
    if (!has_bracketed_promotion(word, rest)) return word;
    rest.remove_prefix(std::string_view("(Q)").size());
    return text_between(word, rest);
}

/// The `de` of `de la Bourdonnais` looks like a capture, but the word after it is no move.
bool opens_prose(std::string_view spelling, std::string_view rest, const Letters& letters) {
    if (!is_file_capture(spelling)) return false;
    take_while(rest, is_blank);
    const std::string next = letters.spell(take_while(rest, is_in_word));
    return next.size() > 1 && is_letter(next[0]) && !is_move(next);
}

Word::Type type_of(std::string_view spelling, std::string_view rest, const Letters& letters) {
    if (is_annotation(spelling)) return Word::Type::annotation;
    if (!as_result(spelling).empty()) return Word::Type::result;
    // In `57552.` the last digit is the next move's number, and no promotion.
    const bool ends_in_number = is_digit(spelling[0]) && spelling[0] != '0' &&
                                spelling.size() > iccf_move_digits && opens_with_dot(rest);
    if (ends_in_number || opens_prose(spelling, rest, letters)) return Word::Type::unknown;
    return is_move(spelling) ? Word::Type::move : Word::Type::unknown;
}

}  // namespace

bool is_move(std::string_view spelling) { return is_san(spelling) || is_null_move(spelling); }

bool is_annotation(std::string_view spelling) {
    return spelling.find_first_not_of("+-=/!?#~") == std::string_view::npos && !is_null_move(spelling);
}

std::string_view as_result(std::string_view spelling) {
    for (const std::string_view result : {"1-0", "0-1", "1/2-1/2"}) {
        if (spelling == result) return result;
    }
    return spelling == "1/2" ? "1/2-1/2" : "";
}

bool opens_first_move(std::string_view text) { return take(text, "1") && take_dots(text) == 1; }

Word take_word(std::string_view& rest, const Letters& letters) {
    std::string_view after = rest;
    if (const std::string_view digits = take_while(after, is_digit); is_move_number(digits, after)) {
        rest = after;
        return {Word::Type::number, digits, {}, take_dots_of(digits, rest)};
    }
    std::string_view written = take_while(rest, is_in_word);
    if (written.size() > max_word_bytes) return {Word::Type::too_long, written};
    written = take_suffix_of(written, rest);
    Word word{Word::Type::remark, written, letters.spell(written)};
    if (written != "N" && written != "TN" && written != "ep")
        word.type = type_of(word.spelling, rest, letters);
    return word;
}

MoveNumber take_dots_of(std::string_view digits, std::string_view& rest) {
    MoveNumber number{0, take_dots(rest)};
    std::from_chars(digits.data(), digits.data() + std::min(digits.size(), max_number_digits), number.value);
    return number;
}

std::string_view take_heading(std::string_view word, std::string_view& rest) {
    while (!rest.empty() && rest[0] != '{' && !opens_tag(rest)) rest.remove_prefix(1);
    return trimmed(text_between(word, rest));
}

std::string_view take_usual_move(std::string_view& rest) {
    std::string_view after = rest;
    const std::string_view word =
        take_while(after, [](char c) { return pgn_bytes[static_cast<unsigned char>(c)] == PgnByte::ascii; });
    if (!before_short_move_target(word) || !(after.empty() || take(after, " "))) return {};
    rest = after;
    return word;
}

std::optional<MoveNumber> take_usual_number(std::string_view& rest) {
    std::string_view after = rest;
    const std::string_view digits = take_while(after, is_digit);
    if (digits.empty() || digits.size() >= iccf_move_digits || digits[0] == '0' || !take(after, "."))
        return std::nullopt;
    MoveNumber number{0, take(after, "..") ? 3 : 1};
    take(after, " ");
    if (after.empty() || !is_letter(after[0])) return std::nullopt;
    for (const char digit : digits) number.value = 10 * number.value + (digit - '0');
    rest = after;
    return number;
}

}  // namespace solverkit::chess
