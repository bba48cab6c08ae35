#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <string>

#include "common/ascii.hpp"

// The core: pieces, squares, and free play.
namespace solverkit::chess {

enum class Color : std::uint8_t { white, black };
enum class Kind : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

constexpr Color opponent(Color color) { return color == Color::white ? Color::black : Color::white; }
constexpr int home_rank(Color color) { return color == Color::white ? 0 : 7; }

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

/// 0 is a1, 1 is b1, and 63 is h8. Files and ranks count from 0.
class Square {
public:
    constexpr Square() = default;
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(int file, int rank) : Square(rank * 8 + file) {
        assert(file >= 0 && file < 8 && rank >= 0 && rank < 8);
    }

    [[nodiscard]] constexpr std::uint8_t index() const { return index_; }
    [[nodiscard]] constexpr int file() const { return index_ % 8; }
    [[nodiscard]] constexpr int rank() const { return index_ / 8; }
    [[nodiscard]] constexpr bool is_dark() const { return (file() + rank()) % 2 == 0; }
    [[nodiscard]] std::string name() const {
        return {static_cast<char>('a' + file()), static_cast<char>('1' + rank())};
    }

    constexpr bool operator==(Square other) const { return index_ == other.index_; }
    constexpr bool operator!=(Square other) const { return index_ != other.index_; }

private:
    std::uint8_t index_ = 0;
};

/// What stands on each of the 64 squares.
struct Placement {
    std::array<Piece, 64> pieces{};

    constexpr Piece operator[](Square square) const { return pieces[square.index()]; }
    constexpr Piece& operator[](Square square) { return pieces[square.index()]; }
    bool operator==(const Placement& other) const { return pieces == other.pieces; }
};

constexpr Placement start_placement() {
    Placement placement;
    for (int file = 0; file < 8; ++file) {
        const Kind officer = kind_of_letter("RNBQKBNR"[file]);
        placement[{file, 0}] = {Color::white, officer};
        placement[{file, 1}] = {Color::white, Kind::pawn};
        placement[{file, 6}] = {Color::black, Kind::pawn};
        placement[{file, 7}] = {Color::black, officer};
    }
    return placement;
}

struct Move {
    Square from;
    Square to;
    Kind promotion = Kind::none;

    /// The default move is the null move.
    [[nodiscard]] constexpr bool is_null() const { return from == to; }
};

constexpr Square king_home(Color color) { return {4, home_rank(color)}; }

constexpr bool reaches_promotion(Piece piece, Square to) {
    return piece.kind() == Kind::pawn && to.rank() == home_rank(opponent(piece.color()));
}

/// Whether it is a king's two steps sideways from home.
inline bool is_castling(Piece piece, Move move) {
    return piece.kind() == Kind::king && move.from == king_home(piece.color()) &&
           std::abs(move.to.index() - move.from.index()) == 2;
}

/// A board on which any piece may go anywhere, with four bytes of history for each move.
class FreeGame {
public:
    explicit FreeGame(const Placement& start = start_placement()) : placement_(start) {}

    [[nodiscard]] const Placement& placement() const { return placement_; }
    [[nodiscard]] std::size_t moves_made() const { return history_.size(); }
    /// The null move at the start.
    [[nodiscard]] Move last_move() const {
        if (history_.empty()) return {};
        const Change change = history_.back();
        const Piece arrived = placement_[change.to];
        return {change.from, change.to, arrived == change.moved ? Kind::none : arrived.kind()};
    }

    /// Ignores a move from an empty square or onto the mover's own colour. Returns whether it promoted a
    /// pawn.
    bool play(Move move) {
        const Piece moved = placement_[move.from];
        const Piece captured = placement_[move.to];
        if (!moved || (captured && captured.color() == moved.color())) return false;
        history_.push_back({move.from, move.to, moved, captured});
        const bool promotes = move.promotion != Kind::none && reaches_promotion(moved, move.to);
        placement_[move.from] = {};
        placement_[move.to] = promotes ? Piece(moved.color(), move.promotion) : moved;
        return promotes;
    }

    void forget_history() { history_.clear(); }

    void undo() {
        if (history_.empty()) return;
        const Change change = history_.back();
        history_.pop_back();
        placement_[change.from] = change.moved;
        placement_[change.to] = change.captured;
    }

private:
    struct Change {
        Square from, to;
        Piece moved, captured;
    };

    Placement placement_;
    std::deque<Change> history_;
};

}  // namespace solverkit::chess
