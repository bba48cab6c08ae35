#include "solvers/rogue-gold/exploring/map.hpp"

#include <iterator>

#include "solvers/rogue-gold/reading/pack.hpp"

namespace solverkit::rogue {

void MapKeeper::begin_map() {
    map_ = {};
    monsters_.clear();
    monsters_placed_ = 0;
}

void MapKeeper::see_text(std::string_view cells) {
    std::copy_if(cells.begin(), cells.end(), std::back_inserter(monsters_), is_monster);
}

void MapKeeper::add_row(const BitRow& row) {
    const std::size_t row_start = map_.cells.size();
    map_.cells.append(row.width, '#');
    for (std::size_t index = 0; index < row.blocks.size(); ++index) {
        const Block& block = row.blocks[index];
        char* const cells = &map_.cells[row_start + index * block_cells];
        for (const int cell : EachBit{block.open}) cells[cell] = has_bit(block.gold, cell) ? '$' : '.';
        for (const int cell : EachBit{block.monsters}) cells[cell] = monsters_[monsters_placed_++];
    }
    if (row.rogue_column) {
        map_.rogue = {map_.size.rows, static_cast<std::int64_t>(*row.rogue_column)};
        map_.cells[row_start + *row.rogue_column] = '@';
    }
    map_.size = {map_.size.rows + 1, static_cast<std::int64_t>(row.width)};
}

}  // namespace solverkit::rogue
