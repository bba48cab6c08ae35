#pragma once

#include "common/ascii.hpp"
#include "solvers/rogue-gold/bit_row.hpp"

namespace solverkit::rogue {

constexpr bool is_monster(char c) { return is_letter(c) || c == '*' || c == '&'; }

/// Each is the character that draws it.
enum class Floor : char { dots = '.', spaces = ' ' };

/// Whether a map may hold it anywhere, any number of times.
constexpr bool is_ordinary(char c, Floor floor) {
    return c == static_cast<char>(floor) || c == '$' || c == '#' || is_monster(c);
}

/// Fills `count` blocks from as many times 64 characters. Returns whether all of them are ordinary:
/// the others are packed as walls.
using PackBlocks = bool (*)(const char* cells, std::size_t count, Floor floor, Block* blocks);

bool pack_blocks_plainly(const char* cells, std::size_t count, Floor floor, Block* blocks);

/// AVX2 if the processor has it, and the plain way if not. It has a file of its own, which bundles leave out.
PackBlocks fastest_packer();

/// Makes `row` the packed cells, with no rogue. Returns whether all of them are ordinary.
bool pack_row(std::string_view cells, Floor floor, PackBlocks pack_blocks, BitRow& row);

}  // namespace solverkit::rogue
