#pragma once

#include "common/grid/grid.hpp"
#include "common/io/text_source.hpp"
#include "solvers/rogue-gold/reading/ragged_rows.hpp"

namespace solverkit::rogue {

/// What the lines above a map say of it.
struct Heading {
    std::optional<Size> size;
    std::int64_t ruler_width = 0;  ///< Not 0 if the rows are labelled.
};

/// Throws InputError if a map of this size is past the limits.
void check_limits(Size size, TextPosition position);

/// Checks the cells and the shape of one map, and sends its rows on. Each call may throw InputError.
class MapBuilder {
public:
    /// The map's first row is the current line. Requires options with a floor.
    MapBuilder(const TextSource& input, const ReadOptions& options, const Heading& heading, MapSink& sink);

    [[nodiscard]] std::int64_t rows() const { return size_.rows; }

    /// `cells` is a part of the current line. The spaces of a title are floor in either style.
    void add_row(std::string_view cells, bool is_title = false);
    /// The empty lines between the size line and the first row, which may be rows stripped bare.
    void offer_empty_rows_above(std::int64_t count) { empty_rows_above_ = count; }
    void finish();

private:
    void place_unusual_cells(std::string_view cells, bool is_title);
    [[noreturn]] void refuse_cell(std::string_view rest) const;
    void check_shape(std::string_view cells);
    void pour_ragged_rows();

    const TextSource& input_;
    Floor floor_;
    PackBlocks pack_blocks_;
    std::optional<Padding> padding_;  // With padding, rows wait in ragged_; without, they stream.
    Heading heading_;
    MapSink& sink_;
    std::int64_t first_line_;
    Size size_;
    std::int64_t rogue_line_ = 0;
    std::int64_t empty_rows_above_ = 0;
    BitRow row_;
    RaggedRows ragged_;
};

}  // namespace solverkit::rogue
