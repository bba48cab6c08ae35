#include "solvers/rogue-gold/reading/rows.hpp"

#include "common/io/quote.hpp"

namespace solverkit::rogue {
namespace {

constexpr std::size_t width_bits = 24;
static_assert(max_side < 1 << width_bits);

constexpr Bits lowest_bits(std::size_t count) { return count >= 64 ? ~Bits{0} : (Bits{1} << count) - 1; }

/// How many cells of a row of that width lie in a block.
constexpr std::size_t cells_in_block(std::size_t width, std::size_t block) {
    return std::min(width - std::min(width, block * block_cells), block_cells);
}

}  // namespace

void RaggedRows::append(Bits bits, std::size_t count) {
    const std::size_t used = bit_count_ % 64;
    if (used != 0) words_.back() |= bits << used;
    if (used == 0) words_.push_back(bits);
    if (used + count > 64) words_.push_back(bits >> (64 - used));
    bit_count_ += count;
}

Bits RaggedRows::read(std::size_t& position, std::size_t count) const {
    const std::size_t used = position % 64;
    Bits bits = words_[position / 64] >> used;
    if (used + count > 64) bits |= words_[position / 64 + 1] << (64 - used);
    position += count;
    return bits & lowest_bits(count);
}

[[gnu::noinline]] void RaggedRows::add(const BitRow& row) {
    if (row.rogue_column) {
        rogue_position_ = bit_count_;
        rogue_column_ = row.rogue_column;
    }
    append(row.width != last_width_ ? 1 : 0, 1);
    if (row.width != last_width_) append(row.width, width_bits);
    last_width_ = row.width;
    for (std::size_t index = 0; index < row.blocks.size(); ++index) {
        const Block& block = row.blocks[index];
        append(block.open, cells_in_block(row.width, index));
        append(block.gold | block.monsters, cells_in_block(row.width, index));
    }
}

void RaggedRows::pour(std::size_t width, Padding padding, MapSink& sink) const {
    BitRow row{width, std::vector<Block>(blocks_for(width)), {}};
    std::size_t given = 0;
    for (std::size_t position = 0; position < bit_count_;) {
        row.rogue_column = position == rogue_position_ ? rogue_column_ : std::nullopt;
        if (read(position, 1) != 0) given = read(position, width_bits);
        assert(given <= width);
        for (std::size_t index = 0; index < row.blocks.size(); ++index) {
            const std::size_t count = cells_in_block(given, index);
            const Bits open = count > 0 ? read(position, count) : 0;
            const Bits taken = count > 0 ? read(position, count) : 0;
            const Bits lacking = lowest_bits(cells_in_block(width, index)) & ~lowest_bits(count);
            row.blocks[index] = {padding == Padding::floor ? open | lacking : open, taken & ~open,
                                 taken & open};
        }
        sink.add_row(row);
    }
}

using std::to_string;

[[gnu::noinline]] void check_limits(Size size, TextPosition position) {
    if (is_within_limits(size)) return;
    std::string limit = "10^9 cells";
    if (size.columns > max_side) limit = "10^7 columns";
    if (size.rows > max_side) limit = "10^7 rows";
    throw InputError(position, "found a map of more than " + limit + ", expected a smaller one");
}

MapBuilder::MapBuilder(const TextSource& input, const ReadOptions& options, const Heading& heading,
                       MapSink& sink)
    : input_(input),
      floor_(options.floor.value()),
      pack_blocks_(options.pack_blocks),
      padding_(options.padding),
      heading_(heading),
      sink_(sink),
      first_line_(input.line_number()) {
    if (floor_ == Floor::spaces) {
        padding_ = padding_.value_or(Padding::floor);
        size_.columns = heading.ruler_width;
    }
    if (heading.size) size_.columns = heading.size->columns;
    sink.begin_map();
}

void MapBuilder::add_row(std::string_view cells, bool is_title) {
    if (!pack_row(cells, floor_, pack_blocks_, row_)) place_unusual_cells(cells, is_title);
    check_shape(cells);
    sink_.see_text(cells);
    if (padding_) {
        ragged_.add(row_);
    } else {
        sink_.add_row(row_);
    }
}

[[gnu::noinline]] void MapBuilder::place_unusual_cells(std::string_view cells, bool is_title) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (is_ordinary(cells[column], floor_)) continue;
        if (cells[column] == '@' && rogue_line_ == 0) {
            rogue_line_ = input_.line_number();
            row_.rogue_column = column;
        } else if (!is_title) {
            refuse_cell(cells.substr(column));
        }
        row_.blocks[column / block_cells].open |= Bits{1} << column % block_cells;
    }
}

void MapBuilder::refuse_cell(std::string_view rest) const {
    const std::string_view cell = first_character(rest).bytes;
    std::string fault = quote(cell) + code_point_note(cell) + ", expected floor, '#', '$', '@' or a monster";
    if (rest[0] == '@')
        fault = "a second '@', expected one rogue (the first is on line " + to_string(rogue_line_) + ")";
    if (rest[0] == '\t')
        fault = "a tab, which could stand for any number of cells, expected one character a cell";
    if (rest[0] == ' ') fault = "a space in a map whose floor is dots, expected one style of floor";
    if (rest[0] == '.') fault = "a dot in a map whose floor is spaces, expected one style of floor";
    throw InputError(input_.position_of(rest), "found " + fault);
}

void MapBuilder::check_shape(std::string_view cells) {
    const auto width = static_cast<std::int64_t>(cells.size());
    const bool may_widen = !heading_.size && (padding_ || size_.rows == 0);
    if (may_widen) size_.columns = std::max(size_.columns, width);
    if (width > size_.columns || (width < size_.columns && !padding_)) refuse_width(cells);
    ++size_.rows;
    if (heading_.size && size_.rows > heading_.size->rows) refuse_extra_row();
    if (!is_within_limits(size_)) check_limits(size_, {input_.line_number(), 1});
}

[[gnu::noinline]] void MapBuilder::refuse_width(std::string_view cells) const {
    const auto width = static_cast<std::int64_t>(cells.size());
    const auto agreed = static_cast<std::size_t>(std::min(width, size_.columns));
    const std::string source =
        heading_.size ? " as the size line says" : " like line " + to_string(first_line_);
    const bool would_padding_help = !heading_.size || width < size_.columns;
    throw InputError(input_.position_of(cells.substr(agreed)),
                     "found a row " + to_string(width) + " wide, expected " + to_string(size_.columns) +
                         source + (would_padding_help ? " (--pad floor|wall fills short rows)" : ""));
}

[[gnu::noinline]] void MapBuilder::refuse_extra_row() const {
    throw InputError(
        {input_.line_number(), 1},
        "found more rows, expected " + to_string(heading_.size.value().rows) + " as the size line says");
}

void MapBuilder::finish() {
    if (heading_.size && floor_ == Floor::dots && size_.rows < heading_.size->rows) {
        throw InputError({first_line_ + size_.rows, 1},
                         "found the end of the map after row " + to_string(size_.rows) + ", expected " +
                             to_string(heading_.size->rows) + " rows as the size line says");
    }
    if (rogue_line_ == 0) throw InputError({first_line_, 1}, "found a map with no '@', expected one rogue");
    if (padding_) pour_ragged_rows();
    sink_.end_map();
}

void MapBuilder::pour_ragged_rows() {
    const std::int64_t stripped = heading_.size ? heading_.size->rows - size_.rows : 0;
    const std::int64_t stripped_above = std::min(stripped, empty_rows_above_);
    sink_.see_padding({size_.rows + stripped, size_.columns}, stripped_above,
                      padding_ == Padding::floor ? '.' : '#');
    RaggedRows above;
    for (std::int64_t row = 0; row < stripped_above; ++row) above.add({});
    for (std::int64_t row = stripped_above; row < stripped; ++row) ragged_.add({});
    for (const RaggedRows* rows : {&above, &ragged_}) {
        rows->pour(static_cast<std::size_t>(size_.columns), padding_.value(), sink_);
    }
}

}  // namespace solverkit::rogue
