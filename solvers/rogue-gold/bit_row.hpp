#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/bits.hpp"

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

/// Takes maps from the reader, a row at a time. The rows of a map have one width, and one has the rogue.
class MapSink {
public:
    virtual ~MapSink() = default;

    /// Forgets any map that a fault left unfinished.
    virtual void begin_map() = 0;
    /// A row's characters as the file has them, at some time before its add_row().
    virtual void see_text(std::string_view /*cells*/) {}
    virtual void add_row(const BitRow& row) = 0;
    virtual void end_map() = 0;
};

}  // namespace solverkit::rogue
