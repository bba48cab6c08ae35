#pragma once

#include <algorithm>
#include <functional>

#include "common/grid/grid.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

// For the options that show more than the count, and so need the whole map.
namespace solverkit::rogue {

/// Ends each row of a kept map. It is neither open nor a monster, so no step leads from one row's end to the
/// next row's start, and the map can be flooded as one long row.
inline constexpr char fence = '|';

/// Keeps the text of each map that it is given, and reports it whole: dots for floor, and a fence.
class TextKeeper final : public MapSink {
public:
    /// `admit` is told the size of a map as it grows, and may refuse it by throwing.
    TextKeeper(std::function<void(Size)> admit, std::function<void(Grid<char>)> report)
        : admit_(std::move(admit)), report_(std::move(report)) {}

    void begin_map() override;
    void see_text(std::string_view cells) override;
    void see_padding(Size whole, std::int64_t rows_above, char fill) override;
    void add_row(const BitRow& /*row*/) override {}
    void end_map() override { report_({std::move(text_), size_}); }

private:
    std::function<void(Size)> admit_;
    std::function<void(Grid<char>)> report_;
    std::vector<char> text_;
    Size size_;
};

inline constexpr char missed_gold = '!';

constexpr char out_of_reach(char cell) {
    if (cell == '$') return missed_gold;
    return cell == '.' ? ' ' : cell;
}

constexpr bool is_out_of_reach(char mark) { return mark == ' ' || mark == missed_gold; }

/// Replaces each cell of a kept map that the rogue cannot reach with out_of_reach() of it.
void mark_out_of_reach(Grid<char>& map, PackBlocks pack_blocks);

inline std::int64_t count_of(const Grid<char>& map, char mark) {
    return std::count(map.values().begin(), map.values().end(), mark);
}

/// In reading order.
template <typename Visit>
void for_each_cell_with(const Grid<char>& map, char mark, const Visit& visit) {
    for (std::int64_t row = 0; row < map.size().rows; ++row) {
        const std::string_view cells(&map[{row, 0}], static_cast<std::size_t>(map.size().columns));
        for (std::size_t at = cells.find(mark); at != std::string_view::npos; at = cells.find(mark, at + 1))
            visit(Cell{row, static_cast<std::int64_t>(at)});
    }
}

}  // namespace solverkit::rogue
