#pragma once

#include "solvers/chess-render-move/board/placement.hpp"
#include "solvers/chess-render-move/laws/attacks.hpp"

namespace solverkit::chess {

/// All that the laws need beside the placement.
struct State {
    Color turn = Color::white;
    Bits castling_rooks = 0;  ///< The corners whose rook may still castle.
    Bits en_passant = 0;      ///< The square that a pawn has just passed, if any.
    std::int64_t halfmove_clock = 0;
    std::int64_t move_number = 1;
};

/// What a FEN says. It need not be a legal position.
struct Setup {
    Placement placement;
    State state;
};

inline constexpr Bits end_ranks = rank_squares(0) | rank_squares(7);
inline constexpr Bits corners = (file_squares(0) | file_squares(7)) & end_ranks;

constexpr Setup start_setup() { return {start_placement(), {Color::white, corners}}; }

}  // namespace solverkit::chess
