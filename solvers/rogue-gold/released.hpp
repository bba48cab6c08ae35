#pragma once

#include <string>

#include "solvers/rogue-gold/exploring/walk.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

// Names that release 1.0 installed, and that only its users still need.
namespace solverkit::rogue {

/// A whole map, a character a cell, with dots for floor.
struct Map {
    Size size;
    Cell rogue;
    std::string cells;

    [[nodiscard]] std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.row * size.columns + cell.column);
    }

    /// Beyond the edge is wall.
    [[nodiscard]] char at(Cell cell) const { return size.contains(cell) ? cells[index_of(cell)] : '#'; }

    template <typename Visit>
    void for_each_cell(const Visit& visit) const {
        for (const Cell cell : Cells(size)) visit(cell);
    }

    operator Grid<char>() const { return {{cells.begin(), cells.end()}, size}; }
};

/// Keeps each map that it is given, and reports it whole.
class MapKeeper final : public MapSink {
public:
    explicit MapKeeper(std::function<void(const Map&)> report) : report_(std::move(report)) {}

    void begin_map() override { *this = MapKeeper(std::move(report_)); }
    void end_map() override { report_(map_); }

    void see_text(std::string_view cells) override {
        std::copy_if(cells.begin(), cells.end(), std::back_inserter(monsters_), is_monster);
    }

    void add_row(const BitRow& row) override {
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

private:
    std::function<void(const Map&)> report_;
    Map map_;
    std::string monsters_;  // Their letters, in reading order: packed rows do not have them.
    std::size_t monsters_placed_ = 0;
};

inline void draw_map(Writer& out, const Map& map, const Exploration& exploration, bool in_color) {
    Grid<char> marked({map.size.rows, map.size.columns + 1}, fence);
    for (const Cell cell : Cells(map.size))
        marked[cell] = exploration.reaches(cell) ? map.at(cell) : out_of_reach(map.at(cell));
    draw_marked_map(out, marked, in_color);
}

}  // namespace solverkit::rogue
