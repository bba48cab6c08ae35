#pragma once

#include <functional>

#include "common/io/output.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

// For the options that show more than the count, and so need the whole map.
namespace solverkit::rogue {

/// Ends each row of a kept map. It is neither open nor a monster, so no step leads from one row's end to the
/// next row's start, and the map can be flooded as one long row.
inline constexpr char fence = '|';

/// Keeps the text of each map that it is given, and reports it whole: dots for floor, and a fence.
class TextKeeper final : public MapSink {
public:
    explicit TextKeeper(std::function<void(Grid<char>)> report) : report_(std::move(report)) {}

    void begin_map() override;
    void see_text(std::string_view cells) override;
    void see_padding(Size whole, std::int64_t rows_above, char fill) override;
    void add_row(const BitRow& /*row*/) override {}
    void end_map() override { report_({std::move(text_), size_}); }

private:
    std::function<void(Grid<char>)> report_;
    std::vector<char> text_;
    Size size_;
};

inline constexpr char missed_gold = '!';

constexpr char out_of_reach(char cell) {
    if (cell == '$') return missed_gold;
    return cell == '.' ? ' ' : cell;
}

/// Replaces each cell of a kept map that the rogue cannot reach with out_of_reach() of it.
void mark_out_of_reach(Grid<char>& map, PackBlocks pack_blocks);

/// A marked map in a frame, and a legend. The characters alone tell what is in reach; colour only adds to
/// them.
void draw_marked_map(Output& out, const Grid<char>& map, bool in_color);

}  // namespace solverkit::rogue
