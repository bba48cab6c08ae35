#pragma once

#include <deque>

#include "common/io/text_source.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

// From the rows of one map, as text, to checked rows of bits.
namespace solverkit::rogue {

inline constexpr std::int64_t max_side = 10'000'000;
inline constexpr std::int64_t max_cells = 1'000'000'000;

constexpr bool is_within_limits(Size size) {
    return size.rows <= max_side && size.columns <= max_side && size.rows * size.columns <= max_cells;
}

/// What short rows lack.
enum class Padding { floor, wall };

struct ReadOptions {
    std::optional<Floor> floor;  ///< If not given, the file decides.
    std::optional<Padding> padding;
    PackBlocks pack_blocks = pack_blocks_plainly;
};

/// Rows that wait, at two bits a cell, until the widest is known.
class RaggedRows {
public:
    void add(const BitRow& row);

    /// Gives the sink every row, padded to the width.
    void pour(std::size_t width, Padding padding, MapSink& sink) const;

private:
    void append(Bits bits, std::size_t count);
    Bits read(std::size_t& position, std::size_t count) const;

    // For each row: a bit that says whether its width is new, that width, then its cells.
    std::deque<Bits> words_;  // A deque grows without a second copy of what it holds.
    std::size_t bit_count_ = 0;
    std::size_t last_width_ = 0;
    std::size_t rogue_position_ = 0;
    std::optional<std::size_t> rogue_column_;
};

/// What the lines above a map say of it.
struct Heading {
    std::optional<Size> size;
    std::int64_t ruler_width = 0;  ///< Not 0 if the rows are labelled.
    bool is_numbered = false;      ///< It has a line such as `8)`.

    [[nodiscard]] bool is_given() const { return size || ruler_width != 0 || is_numbered; }
};

/// Throws InputError if a map of this size is past the limits.
void check_limits(Size size, TextPosition position);

/// Checks the cells and the shape of one map, and sends its rows on. Each call may throw InputError.
class MapBuilder {
public:
    /// The map's first row is the current line. The options must name the floor.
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
    [[noreturn]] void refuse_width(std::string_view cells) const;
    [[noreturn]] void refuse_extra_row() const;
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
