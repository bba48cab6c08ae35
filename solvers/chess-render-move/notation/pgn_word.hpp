#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "common/ascii.hpp"
#include "solvers/chess-render-move/notation/spelling.hpp"

// The words of PGN's main line, each by its own look, with no knowledge of the game around it.
// Each `take_` function is given the unread end of a line, and removes what it returns.
namespace solverkit::chess {

struct MoveNumber {
    std::int64_t value = 0;
    int dots = 0;  ///< An ellipsis counts as three.
};

struct Word {
    enum class Type {
        move,
        number,
        result,
        annotation,
        remark,  ///< `N`, `TN` or `ep`, which mean something only after a move.
        too_long,
        unknown,
    };

    Type type;
    std::string_view written;
    std::string spelling{};  ///< In ASCII, with English letters.
    MoveNumber number{};
};

enum class PgnByte : std::uint8_t { ascii, other, ends_word };

inline constexpr std::array<PgnByte, 256> pgn_bytes = [] {
    std::array<PgnByte, 256> bytes{};
    for (std::size_t code = 0x80; code < bytes.size(); ++code) bytes[code] = PgnByte::other;
    for (const char c : std::string_view(" \t\v\f\x1a.,{}()[];$*"))
        bytes[static_cast<unsigned char>(c)] = PgnByte::ends_word;
    return bytes;
}();

constexpr bool is_in_word(char c) { return pgn_bytes[static_cast<unsigned char>(c)] != PgnByte::ends_word; }
constexpr bool opens_with_dot(std::string_view text) { return take(text, "."); }

/// From the start of a word to the start of what is left of its line.
inline std::string_view text_between(std::string_view word, std::string_view rest) {
    return {word.data(), static_cast<std::size_t>(rest.data() - word.data())};
}

bool is_move(std::string_view spelling);

/// `!?`, `+/-` and the like, or nothing at all.
bool is_annotation(std::string_view spelling);

/// The result that is spelt so, in text that lasts. Empty if there is none.
std::string_view as_result(std::string_view spelling);

/// Whether the text opens with `1.`, and not with `1...`.
bool opens_first_move(std::string_view text);

/// The text must open with a word.
Word take_word(std::string_view& rest, const Letters& letters);

/// The number that these digits write, with the dots that follow them.
MoveNumber take_dots_of(std::string_view digits, std::string_view& rest);

/// The heading that this word opens. It runs to the end of its line, or to a comment or a tag.
std::string_view take_heading(std::string_view word, std::string_view& rest);

// Shortcuts, since nearly every word is a short move in English or its number. They take nothing else.

/// `Nf3`, and the space after it. Empty if there is none.
std::string_view take_usual_move(std::string_view& rest);

/// `12.` or `12...`, straight before a move or a space and a move.
std::optional<MoveNumber> take_usual_number(std::string_view& rest);

}  // namespace solverkit::chess
