#include "solvers/rogue-gold/reading/pack.hpp"

#include <array>

namespace solverkit::rogue {
namespace {

/// For each character, a byte for each question: open, monster, gold, not ordinary. A yes is 1, so eight
/// entries shifted by 0 to 7 combine into the answers for eight cells.
using Table = std::array<std::uint32_t, 256>;

constexpr Table make_table(Floor floor) {
    Table table{};
    for (std::size_t code = 0; code < table.size(); ++code) {
        const auto c = static_cast<char>(code);
        if (c == static_cast<char>(floor) || c == '$') table[code] |= 1U;
        if (is_monster(c)) table[code] |= 1U << 8;
        if (c == '$') table[code] |= 1U << 16;
        if (!is_ordinary(c, floor)) table[code] |= 1U << 24;
    }
    return table;
}

constexpr Table table_for_dots = make_table(Floor::dots);
constexpr Table table_for_spaces = make_table(Floor::spaces);

}  // namespace

bool pack_blocks_plainly(const char* cells, std::size_t count, Floor floor, Block* blocks) {
    const Table& table = floor == Floor::dots ? table_for_dots : table_for_spaces;
    Bits strange = 0;
    for (std::size_t index = 0; index < count; ++index) {
        Block block;
        for (int first = 0; first < 64; first += 8, cells += 8) {
            const auto cell = [&](int at) { return table[static_cast<unsigned char>(cells[at])] << at; };
            const Bits eight = cell(0) | cell(1) | cell(2) | cell(3) | cell(4) | cell(5) | cell(6) | cell(7);
            block.open |= (eight & 0xff) << first;
            block.monsters |= (eight >> 8 & 0xff) << first;
            block.gold |= (eight >> 16 & 0xff) << first;
            strange |= eight >> 24;
        }
        blocks[index] = block;
    }
    return strange == 0;
}

bool pack_row(std::string_view cells, Floor floor, PackBlocks pack_blocks, BitRow& row) {
    row.width = cells.size();
    row.rogue_column.reset();
    row.blocks.resize(blocks_for(cells.size()));
    const std::size_t whole = cells.size() / block_cells;
    const bool are_ordinary = pack_blocks(cells.data(), whole, floor, row.blocks.data());
    if (whole == row.blocks.size()) return are_ordinary;

    std::array<char, block_cells> last{};
    last.fill('#');
    cells.copy(last.data(), last.size(), whole * block_cells);
    return pack_blocks(last.data(), 1, floor, &row.blocks.back()) && are_ordinary;
}

}  // namespace solverkit::rogue
