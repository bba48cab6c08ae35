#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/bits.hpp"
#include "common/grid/cell.hpp"

namespace solverkit::rogue {

inline constexpr std::size_t block_cells = 64;

constexpr bool has_bit(Bits bits, int index) { return ((bits >> index) & 1) != 0; }
constexpr std::size_t blocks_for(std::size_t cells) { return (cells + block_cells - 1) / block_cells; }

/// 64 neighbouring cells of a row, the leftmost in the lowest bit. A wall is in none of the sets.
struct Block {
    Bits open = 0;  ///< Floor, gold and the rogue.
    Bits monsters = 0;
    Bits gold = 0;
};

/// The cells past the width, in the last block, are walls.
struct BitRow {
    std::size_t width = 0;
    std::vector<Block> blocks;
    std::optional<std::size_t> rogue_column;
};

/// For each cell of `*block`, whether its left-hand neighbour is in the set. It reads the block before.
template <typename Item>
Bits left_of(const Item* block, Bits Item::*set) {
    return block[0].*set << 1 | block[-1].*set >> 63;
}

/// The same for the right-hand neighbour. It reads the block after.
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

/// The cells that have one of `cells` to their left in their run: where an addition carries to.
/// A run goes on to the right of each cell in `joined`.
constexpr Bits later_in_run(Bits joined, Bits cells) {
    return (joined + (cells & joined)) ^ joined ^ (cells & joined);
}

/// The runs that hold any of `cells`, whole.
constexpr Bits whole_runs(Bits joined, Bits cells) {
    cells |= later_in_run(joined, cells);
    if ((cells >> 1 & joined & ~cells) == 0) return cells;  // Nothing is left to fill leftwards.
    for (int distance = 1; distance < 64; distance *= 2) {
        cells |= (cells >> distance) & joined;
        joined &= joined >> distance;
    }
    return cells;
}

/// Takes maps from the reader, a row at a time. The rows of a map have one width, and one has the rogue.
class MapSink {
public:
    virtual ~MapSink() = default;

    /// Forgets any map that a fault left unfinished.
    virtual void begin_map() = 0;
    /// A row's characters as the file has them, at some time before its add_row().
    virtual void see_text(std::string_view /*cells*/) {}
    /// Before end_map(), if the text lacks cells: whole rows above and below it, and the ends of short rows.
    virtual void see_padding(Size /*whole*/, std::int64_t /*rows_above*/, char /*fill*/) {}
    virtual void add_row(const BitRow& row) = 0;
    virtual void end_map() = 0;
};

}  // namespace solverkit::rogue
