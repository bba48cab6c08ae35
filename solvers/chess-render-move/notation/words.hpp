#pragma once

#include <algorithm>
#include <optional>

#include "solvers/chess-render-move/board/board.hpp"

// What the notations have in common.
namespace solverkit::chess {

inline bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](char a, char b) { return to_lower(a) == to_lower(b); });
}

/// Of a PGN tag's name, or an EPD operation's.
constexpr bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

constexpr bool is_file_letter(char c) { return c >= 'a' && c <= 'h'; }
constexpr bool is_rank_digit(char c) { return c >= '1' && c <= '8'; }

/// Nearly every move is short and ends in its target, or in that and a `+`: from `e4` to `Nbxd7+`.
/// Gives what stands before the target in such a word, and nothing for any other.
constexpr std::optional<std::string_view> before_short_move_target(std::string_view word) {
    constexpr std::size_t square_length = 2;
    constexpr std::size_t longest = std::string_view("Nbxd7").size();
    if (!word.empty() && word.back() == '+') word.remove_suffix(1);
    if (word.size() < square_length || word.size() > longest) return std::nullopt;
    const std::size_t target = word.size() - square_length;
    if (!is_file_letter(word[target]) || !is_rank_digit(word[target + 1])) return std::nullopt;
    return std::string_view(word.data(), target);
}

/// Removes a leading square: `b1` in either case, or `21` in ICCF's digits.
constexpr std::optional<Square> take_square(std::string_view& text) {
    if (text.size() < 2 || !is_rank_digit(text[1])) return std::nullopt;
    const char file = to_lower(text[0]);
    if (!is_file_letter(file) && !is_rank_digit(file)) return std::nullopt;
    const Square square(file - (is_digit(file) ? '1' : 'a'), text[1] - '1');
    text.remove_prefix(2);
    return square;
}

/// ICCF's fifth digit. Kind::none for any other character.
constexpr Kind promotion_of_digit(char digit) {
    return digit >= '1' && digit <= '4' ? kind_of_letter("QRBN"[digit - '1']) : Kind::none;
}

}  // namespace solverkit::chess
