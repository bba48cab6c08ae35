#pragma once

#include <array>

#include "common/bits.hpp"
#include "common/grid/direction.hpp"
#include "solvers/chess-render-move/board/piece.hpp"
#include "solvers/chess-render-move/board/square.hpp"

// The squares that each piece attacks. The tables are small and made by the compiler: they cost no start-up.
namespace solverkit::chess {

constexpr Bits bit(Square square) { return solverkit::bit(square.index()); }
constexpr Bits file_squares(int file) { return Bits{0x0101010101010101} << file; }
constexpr Bits rank_squares(int rank) { return Bits{0xff} << (8 * rank); }
/// Requires a set that is not empty.
constexpr Square first_square(Bits squares) { return Square(lowest_bit(squares)); }

namespace detail {

/// One square's view of an empty board.
struct Sight {
    std::array<Bits, 8>
        rays{};  ///< As eight_directions, with ranks for rows: the first four lead to lower squares.
    std::array<Bits, 2> pawn{};
    Bits knight = 0;
    Bits king = 0;
    Bits diagonals = 0;
    Bits straights = 0;
};

constexpr Bits bit_at(Cell cell) {
    return Size{8, 8}.contains(cell) ? Bits{1} << (cell.row * 8 + cell.column) : 0;
}

constexpr Sight sight_from(Cell from) {
    Sight sight;
    for (std::size_t ray = 0; ray < 8; ++ray) {
        const Direction step = eight_directions[ray];
        for (Cell cell = from + step; bit_at(cell) != 0; cell = cell + step) sight.rays[ray] |= bit_at(cell);
        sight.king |= bit_at(from + step);
        if (step.rows == 0 || step.columns == 0) {
            sight.straights |= sight.rays[ray];
        } else {
            sight.diagonals |= sight.rays[ray];
            sight.pawn[index(step.rows > 0 ? Color::white : Color::black)] |= bit_at(from + step);
            sight.knight |= bit_at(from + step + Direction{step.rows, 0}) |
                            bit_at(from + step + Direction{0, step.columns});
        }
    }
    return sight;
}

inline constexpr std::array<Sight, 64> sights = [] {
    std::array<Sight, 64> all{};
    for (std::uint8_t square = 0; square < 64; ++square) all[square] = sight_from({square / 8, square % 8});
    return all;
}();

/// Both ways along one line, by obstruction difference: subtracting the nearest blocker below from the
/// blockers above changes exactly the bits from the one to the nearest of the others.
constexpr Bits slide(const Sight& sight, std::size_t ray, Bits occupied) {
    const Bits below = sight.rays[ray];
    const Bits above = sight.rays[7 - ray];
    const Bits blockers = above & occupied;
    return (below | above) & (blockers ^ (blockers - solverkit::bit(highest_bit((below & occupied) | 1))));
}

}  // namespace detail

constexpr Bits pawn_attacks(Color color, Square from) {
    return detail::sights[from.index()].pawn[index(color)];
}
constexpr Bits knight_attacks(Square from) { return detail::sights[from.index()].knight; }
constexpr Bits king_attacks(Square from) { return detail::sights[from.index()].king; }
constexpr Bits diagonals(Square from) { return detail::sights[from.index()].diagonals; }
constexpr Bits straights(Square from) { return detail::sights[from.index()].straights; }

constexpr Bits bishop_attacks(Square from, Bits occupied) {
    const detail::Sight& sight = detail::sights[from.index()];
    return detail::slide(sight, 0, occupied) | detail::slide(sight, 2, occupied);
}

constexpr Bits rook_attacks(Square from, Bits occupied) {
    const detail::Sight& sight = detail::sights[from.index()];
    return detail::slide(sight, 1, occupied) | detail::slide(sight, 3, occupied);
}

constexpr Bits attacks(Piece piece, Square from, Bits occupied) {
    switch (piece.kind()) {
        case Kind::pawn: return pawn_attacks(piece.color(), from);
        case Kind::knight: return knight_attacks(from);
        case Kind::bishop: return bishop_attacks(from, occupied);
        case Kind::rook: return rook_attacks(from, occupied);
        case Kind::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
        case Kind::king: return king_attacks(from);
        case Kind::none: break;
    }
    return 0;
}

/// The squares strictly between two on one line. Empty if no line joins them.
constexpr Bits between(Square a, Square b) {
    if ((diagonals(a) & bit(b)) != 0) return bishop_attacks(a, bit(b)) & bishop_attacks(b, bit(a));
    if ((straights(a) & bit(b)) != 0) return rook_attacks(a, bit(b)) & rook_attacks(b, bit(a));
    return 0;
}

/// The squares one rank further on, as that side's pawns go.
constexpr Bits ahead(Color color, Bits squares) {
    return color == Color::white ? squares << 8 : squares >> 8;
}

/// Where a pawn's double step passes.
constexpr Bits third_rank(Color color) { return rank_squares(color == Color::white ? 2 : 5); }

}  // namespace solverkit::chess
