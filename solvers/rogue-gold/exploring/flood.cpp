#include <queue>
#include <utility>

#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

/// Floods a fenced map as one long row, a stretch of 62 cells at a time. A stretch is seen through a window
/// of 64 bits, which holds the neighbours of both its ends.
class Flood {
public:
    Flood(const Grid<char>& map, PackBlocks pack_blocks)
        : stride_(static_cast<std::size_t>(map.size().columns)),
          margin_(blocks_for(stride_ + 2 * block_cells)) {
        const std::string_view text(map.values().data(), map.values().size());
        BitRow row;
        row.blocks.reserve(blocks_for(text.size()) + 2 * margin_);
        pack_row(text, Floor::dots, pack_blocks, row);
        cells_ = std::move(row.blocks);
        cells_.insert(cells_.begin(), margin_, {});
        cells_.resize(cells_.size() + margin_);
        reached_.resize(cells_.size());
        is_waiting_.resize(cells_.size() * block_cells / stretch_cells + 1);

        const std::size_t rogue = margin_ * block_cells + text.find('@');
        cells_[rogue / block_cells].open |= Bits{1} << rogue % block_cells;
        for (reach(rogue, 1); !waiting_.empty(); waiting_.pop()) spread_from(waiting_.front());
    }

    /// Of a block of the map's text.
    [[nodiscard]] Bits open_cells_not_reached(std::size_t block) const {
        return cells_[margin_ + block].open & ~reached_[margin_ + block];
    }

private:
    static constexpr std::size_t stretch_cells = block_cells - 2;

    // A shift by 64 is undefined, so these shift by 64 - offset in two steps.
    static Bits shifted_up_from(Bits bits, std::size_t offset) { return (bits << 1) << (63 - offset); }
    static Bits shifted_down_from(Bits bits, std::size_t offset) { return (bits >> 1) >> (63 - offset); }

    /// The 64 cells from `first` on, which begin in the block `low` and end in the next.
    static Bits window(Bits low, Bits high, std::size_t first) {
        const std::size_t offset = first % block_cells;
        return (low >> offset) | shifted_up_from(high, offset);
    }

    /// Between two empty blocks, as quiet_steps() wants it.
    [[nodiscard]] std::array<Block, 3> cells_from(std::size_t first) const {
        const Block* const at = &cells_[first / block_cells];
        return {
            {{}, {window(at[0].open, at[1].open, first), window(at[0].monsters, at[1].monsters, first)}, {}}};
    }

    [[nodiscard]] Bits reached_from(std::size_t first) const {
        return window(reached_[first / block_cells], reached_[first / block_cells + 1], first);
    }

    /// Marks the cells of the window from `first` as reached, and queues each stretch that gains one.
    void reach(std::size_t first, Bits cells) {
        cells &= ~reached_from(first);
        const std::size_t offset = first % block_cells;
        reached_[first / block_cells] |= cells << offset;
        reached_[first / block_cells + 1] |= shifted_down_from(cells, offset);
        while (cells != 0) {
            const std::size_t stretch = (first + static_cast<std::size_t>(lowest_bit(cells))) / stretch_cells;
            if (std::exchange(is_waiting_[stretch], 1) == 0) waiting_.push(stretch);
            const std::size_t next_stretch = (stretch + 1) * stretch_cells - first;
            cells &= next_stretch < block_cells ? ~Bits{0} << next_stretch : 0;
        }
    }

    [[gnu::flatten]] void spread_from(std::size_t stretch) {
        const std::size_t first = stretch * stretch_cells - 1;
        const auto above = cells_from(first - stride_);
        const auto here = cells_from(first);
        const auto below = cells_from(first + stride_);
        const Steps upwards = quiet_steps(&above[1], &here[1], &below[1]);
        const Steps downwards = quiet_steps(&below[1], &here[1], &above[1]);  // The map upside down.
        const Bits runs = whole_runs(upwards.right, reached_from(first));
        reach(first, runs);
        is_waiting_[stretch] = 0;

        const auto targets = [from = runs & ~(bit(0) | bit(63))](const Steps& steps) {
            return (from & steps.up) | (from & steps.up_left) >> 1 | (from & steps.up_right) << 1;
        };
        reach(first - stride_, targets(upwards));
        reach(first + stride_, targets(downwards));
    }

    std::size_t stride_;
    std::size_t margin_;  // Blocks of wall before and after the map, so that every window lies in cells_.
    std::vector<Block> cells_;
    std::vector<Bits> reached_;
    std::vector<char> is_waiting_;
    std::queue<std::size_t> waiting_;
};

}  // namespace

void mark_out_of_reach(Grid<char>& map, PackBlocks pack_blocks) {
    const Flood flood(map, pack_blocks);
    for (std::size_t block = 0; block < blocks_for(map.values().size()); ++block) {
        char* const cells = &map[{0, 0}] + block * block_cells;
        for (const int cell : EachBit{flood.open_cells_not_reached(block)})
            cells[cell] = out_of_reach(cells[cell]);
    }
}

}  // namespace solverkit::rogue
