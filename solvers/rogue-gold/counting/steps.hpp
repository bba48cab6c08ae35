#pragma once

#include "solvers/rogue-gold/bit_row.hpp"

namespace solverkit::rogue {

/// For each cell of `*block`, whether its left-hand neighbour is in the set. Requires a block before it.
template <typename Item>
Bits left_of(const Item* block, Bits Item::*set) {
    return block[0].*set << 1 | block[-1].*set >> 63;
}

/// The same for the right-hand neighbour. Requires a block after it.
template <typename Item>
Bits right_of(const Item* block, Bits Item::*set) {
    return block[0].*set >> 1 | block[1].*set << 63;
}

/// The cells of a block that have a step in each direction. The other four directions are these backwards.
struct Steps {
    Bits right;
    Bits up;
    Bits up_left;
    Bits up_right;
};

/// The steps that wake nobody: no monster may stand on a cell that both ends of the step are next to.
/// A straight step has four such cells, two on each side. A diagonal one has the two corners that it cuts.
inline Steps quiet_steps(const Block* above, const Block* here, const Block* below) {
    const auto monster_left = [](const Block* block) { return left_of(block, &Block::monsters); };
    const auto monster_right = [](const Block* block) { return right_of(block, &Block::monsters); };
    const Bits above_or_below =
        above->monsters | monster_right(above) | below->monsters | monster_right(below);
    const Bits beside = monster_left(above) | monster_right(above) | monster_left(here) | monster_right(here);
    return {here->open & right_of(here, &Block::open) & ~above_or_below, here->open & above->open & ~beside,
            here->open & left_of(above, &Block::open) & ~(above->monsters | monster_left(here)),
            here->open & right_of(above, &Block::open) & ~(above->monsters | monster_right(here))};
}

}  // namespace solverkit::rogue
