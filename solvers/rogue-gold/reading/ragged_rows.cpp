#include "solvers/rogue-gold/reading/ragged_rows.hpp"

namespace solverkit::rogue {
namespace {

/// The cells of one block that lie left of a column.
Bits cells_before(std::size_t column, std::size_t block) {
    if (column / block_cells == block) return bit(static_cast<int>(column % block_cells)) - 1;
    return column / block_cells > block ? ~Bits{0} : 0;
}

}  // namespace

void RaggedRows::add(const BitRow& row) {
    if (row.rogue_column) {
        rogue_row_ = widths_.size();
        rogue_column_ = row.rogue_column;
    }
    widths_.push_back(static_cast<std::uint32_t>(row.width));
    blocks_.insert(blocks_.end(), row.blocks.begin(), row.blocks.end());
}

void RaggedRows::pour(std::size_t width, Padding padding, MapSink& sink) const {
    BitRow row{width, std::vector<Block>(blocks_for(width)), {}};
    auto stored = blocks_.begin();
    for (std::size_t index = 0; index < widths_.size(); ++index) {
        const std::size_t given = widths_[index];
        for (std::size_t block = 0; block < row.blocks.size(); ++block) {
            row.blocks[block] = block < blocks_for(given) ? *stored++ : Block{};
            if (padding == Padding::floor) {
                row.blocks[block].open |= cells_before(width, block) & ~cells_before(given, block);
            }
        }
        row.rogue_column = index == rogue_row_ ? rogue_column_ : std::nullopt;
        sink.add_row(row);
    }
}

}  // namespace solverkit::rogue
