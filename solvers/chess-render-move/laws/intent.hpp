#pragma once

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

/// What a written move says, which may leave out the piece or where it stands.
struct Intent {
    Kind kind = Kind::none;  ///< None for whatever stands on the one origin.
    Bits origins = ~Bits{0};
    Square to;
    Kind promotion = Kind::none;

    [[nodiscard]] bool has_one_origin() const { return without_lowest(origins) == 0; }
};

/// The kind that is meant. None if that is whatever stands on an empty square.
inline Kind intended_kind(const Position& position, const Intent& intent) {
    return intent.kind != Kind::none ? intent.kind
                                     : position.placement()[first_square(intent.origins)].kind();
}

/// Whether it names both squares of castling for the side to move.
inline bool means_castling(const Position& position, const Intent& intent) {
    return intent.origins == bit(king_home(position.turn())) &&
           is_castling({position.turn(), intended_kind(position, intent)},
                       {king_home(position.turn()), intent.to});
}

/// The intended pieces that can go to the target if checks do not count. Found backwards from the target.
Bits able_origins(const Position& position, const Intent& intent);

/// The squares from which the intended move is legal, promotion apart.
Bits legal_origins(const Position& position, const Intent& intent);

/// For an intent with no legal origin.
std::string why_illegal(const Position& position, const Intent& intent);

}  // namespace solverkit::chess
