#pragma once

#include <array>
#include <string>

#include "solvers/chess-render-move/board/piece.hpp"

namespace solverkit::chess {

inline std::string name(Color color) { return color == Color::white ? "White" : "Black"; }

inline std::string name(Kind kind) {
    constexpr std::array names{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};
    return names[index(kind)];
}

inline std::string name(Piece piece) {
    return (piece.color() == Color::white ? "white " : "black ") + name(piece.kind());
}

}  // namespace solverkit::chess
