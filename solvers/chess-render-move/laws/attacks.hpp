#pragma once

#include <array>

#include "common/bits.hpp"
#include "common/grid/grid.hpp"
#include "solvers/chess-render-move/board/board.hpp"

// The squares that each piece attacks. The tables are made by the compiler: they cost no start-up.
namespace solverkit::chess {

constexpr Bits bit(Square square) { return solverkit::bit(square.index()); }
constexpr Bits file_squares(int file) { return Bits{0x0101010101010101} << file; }
constexpr Bits rank_squares(int rank) { return Bits{0xff} << (8 * rank); }
constexpr Square first_square(Bits squares) { return Square(lowest_bit(squares)); }

namespace detail {

/// One square's view of an empty board.
struct Sight {
    /// As eight_directions, with ranks for rows: the first four lead to lower squares.
    std::array<Bits, 8> rays{};
    std::array<Bits, 2> pawn{};
    std::array<Bits, 7> reach{};  ///< Of each other kind.
};

constexpr Bits bit_at(Cell cell) {
    return Size{8, 8}.contains(cell) ? Bits{1} << (cell.row * 8 + cell.column) : 0;
}

constexpr Sight sight_from(Cell from) {
    Sight sight;
    const auto add = [&sight](Kind kind, Bits squares) { sight.reach[index(kind)] |= squares; };
    for (std::size_t ray = 0; ray < 8; ++ray) {
        const Direction step = eight_directions[ray];
        for (Cell cell = from + step; bit_at(cell) != 0; cell = cell + step) sight.rays[ray] |= bit_at(cell);
        add(Kind::king, bit_at(from + step));
        add(Kind::queen, sight.rays[ray]);
        if (step.rows == 0 || step.columns == 0) {
            add(Kind::rook, sight.rays[ray]);
        } else {
            add(Kind::bishop, sight.rays[ray]);
            sight.pawn[index(step.rows > 0 ? Color::white : Color::black)] |= bit_at(from + step);
            add(Kind::knight, bit_at(from + step + Direction{step.rows, 0}));
            add(Kind::knight, bit_at(from + step + Direction{0, step.columns}));
        }
    }
    return sight;
}

inline constexpr std::array<Sight, 64> sights = [] {
    std::array<Sight, 64> all{};
    for (std::uint8_t square = 0; square < 64; ++square) all[square] = sight_from({square / 8, square % 8});
    return all;
}();

inline constexpr std::array<std::array<Bits, 64>, 64> gaps = [] {
    std::array<std::array<Bits, 64>, 64> all{};
    for (std::size_t from = 0; from < 64; ++from) {
        for (std::size_t ray = 0; ray < 8; ++ray) {
            for (const int square : EachBit{sights[from].rays[ray]}) {
                const auto to = static_cast<std::size_t>(square);
                all[from][to] = sights[from].rays[ray] & sights[to].rays[7 - ray];
            }
        }
    }
    return all;
}();

constexpr int highest_bit(Bits bits) {
    assert(bits != 0);
    return 63 - __builtin_clzll(bits);
}

/// Both ways along one line, by obstruction difference: subtracting the nearest blocker below from the
/// blockers above changes exactly the bits from the one to the nearest of the others.
constexpr Bits slide(const Sight& sight, std::size_t ray, Bits occupied) {
    const Bits below = sight.rays[ray];
    const Bits above = sight.rays[7 - ray];
    const Bits blockers = above & occupied;
    // With no blocker below, a1 stands in for one: nothing lies below it.
    const Bits nearest_below = solverkit::bit(highest_bit((below & occupied) | bit(Square(0, 0))));
    return (below | above) & (blockers ^ (blockers - nearest_below));
}

}  // namespace detail

constexpr Bits pawn_attacks(Color color, Square from) {
    return detail::sights[from.index()].pawn[index(color)];
}

/// What any kind but a pawn attacks on an empty board.
constexpr Bits reach(Kind kind, Square from) { return detail::sights[from.index()].reach[index(kind)]; }

constexpr Bits bishop_attacks(Square from, Bits occupied) {
    const detail::Sight& sight = detail::sights[from.index()];
    return detail::slide(sight, 0, occupied) | detail::slide(sight, 2, occupied);
}

constexpr Bits rook_attacks(Square from, Bits occupied) {
    const detail::Sight& sight = detail::sights[from.index()];
    return detail::slide(sight, 1, occupied) | detail::slide(sight, 3, occupied);
}

/// The squares strictly between two on one line. Empty if no line joins them.
constexpr Bits between(Square a, Square b) { return detail::gaps[a.index()][b.index()]; }

/// Those of the squares that have no blocker between them and the target.
constexpr Bits unblocked(Bits squares, Square target, Bits blockers) {
    Bits clear = 0;
    for (const int from : EachBit{squares}) {
        clear |= static_cast<Bits>((between(target, Square(from)) & blockers) == 0) << from;
    }
    return clear;
}

/// The squares one rank further on, as that side's pawns go.
constexpr Bits ahead(Color color, Bits squares) {
    return color == Color::white ? squares << 8 : squares >> 8;
}

/// Where a pawn's double step passes.
constexpr Bits third_rank(Color color) { return rank_squares(color == Color::white ? 2 : 5); }

/// Where that side's pawn must stand to step straight to the square, by one rank or by two.
constexpr Bits pawn_step_origins(Color color, Square to) {
    const Bits behind = ahead(opponent(color), bit(to));
    return behind | ahead(opponent(color), behind & third_rank(color));
}

/// Where that side's pawn must stand to capture on the square.
constexpr Bits pawn_capture_origins(Color color, Square to) { return pawn_attacks(opponent(color), to); }

}  // namespace solverkit::chess
