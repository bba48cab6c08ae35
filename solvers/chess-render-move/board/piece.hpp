#pragma once

#include <cstdint>
#include <string_view>

#include "common/ascii.hpp"

namespace solverkit::chess {

enum class Color : std::uint8_t { white, black };
enum class Kind : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

constexpr Color opponent(Color color) { return color == Color::white ? Color::black : Color::white; }
constexpr int home_rank(Color color) { return color == Color::white ? 0 : 7; }

/// For tables.
constexpr std::size_t index(Color color) { return static_cast<std::size_t>(color); }
constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }

constexpr char capital_letter(Kind kind) { return " PNBRQK"[index(kind)]; }

/// Takes either case. Kind::none for any other character.
constexpr Kind kind_of_letter(char letter) {
    switch (to_lower(letter)) {
        case 'p': return Kind::pawn;
        case 'n': return Kind::knight;
        case 'b': return Kind::bishop;
        case 'r': return Kind::rook;
        case 'q': return Kind::queen;
        case 'k': return Kind::king;
        default: return Kind::none;
    }
}

constexpr bool is_promotion_choice(Kind kind) { return kind >= Kind::knight && kind <= Kind::queen; }

/// What stands on a square, in one byte. The default is nothing.
class Piece {
public:
    constexpr Piece() = default;
    constexpr Piece(Color color, Kind kind)
        : code_(static_cast<std::uint8_t>(index(kind) * 2 + index(color))) {}

    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(code_ / 2); }
    [[nodiscard]] constexpr Color color() const { return static_cast<Color>(code_ % 2); }

    constexpr explicit operator bool() const { return code_ != 0; }
    constexpr bool operator==(Piece other) const { return code_ == other.code_; }
    constexpr bool operator!=(Piece other) const { return code_ != other.code_; }

private:
    std::uint8_t code_ = 0;
};

}  // namespace solverkit::chess
