#pragma once

#include <functional>
#include <string>

#include "common/grid/grid.hpp"
#include "solvers/rogue-gold/bit_row.hpp"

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
        for (Cell cell; cell.row < size.rows; ++cell.row) {
            for (cell.column = 0; cell.column < size.columns; ++cell.column) visit(cell);
        }
    }
};

/// Keeps each map that it is given, and reports it whole.
class MapKeeper final : public MapSink {
public:
    explicit MapKeeper(std::function<void(const Map&)> report) : report_(std::move(report)) {}

    void begin_map() override;
    void see_text(std::string_view cells) override;
    void add_row(const BitRow& row) override;
    void end_map() override { report_(map_); }

private:
    std::function<void(const Map&)> report_;
    Map map_;
    std::string monsters_;  // Their letters, in reading order: packed rows do not have them.
    std::size_t monsters_placed_ = 0;
};

}  // namespace solverkit::rogue
