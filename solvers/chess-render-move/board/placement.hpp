#pragma once

#include <array>

#include "solvers/chess-render-move/board/piece.hpp"
#include "solvers/chess-render-move/board/square.hpp"

namespace solverkit::chess {

/// What stands on each of the 64 squares, and nothing else: all that drawing needs.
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

}  // namespace solverkit::chess
