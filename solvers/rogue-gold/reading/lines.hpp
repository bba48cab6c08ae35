#pragma once

#include "common/io/diagnostics.hpp"
#include "solvers/rogue-gold/reading/rows.hpp"

// From the lines of a file to the rows of its maps.
namespace solverkit::rogue {

// The next four take a line with no blanks around it.

/// `ROWS COLUMNS`. A number too large for 64 bits reads as the largest that fits.
std::optional<Size> parse_size_line(std::string_view text);

/// `1234567890123...`, above a map whose rows are labelled with letters.
bool is_ruler(std::string_view text);

/// `8)`, as the statement numbers its examples.
bool is_example_number(std::string_view text);

/// Only letters and spaces, three letters or more.
bool may_be_title(std::string_view text);

/// The line without the `-> 3` that the statement prints after a map, and without the blanks before that.
std::string_view without_printed_answer(std::string_view line);

/// Sorts the lines of a file into headings, rows and the gaps between maps, once the floor is known.
/// Each call may throw InputError.
class LineParser {
public:
    /// The options must name the floor. With no diagnostics, it gives no warnings.
    LineParser(const TextSource& input, const ReadOptions& options, MapSink& sink, Diagnostics* diagnostics)
        : input_(input), options_(options), sink_(sink), diagnostics_(diagnostics) {}

    void read_line();
    void finish();

private:
    void read_blank_line();
    void read_heading(std::string_view text);
    void read_row(std::string_view text);
    void skip_printed_answer(std::string_view answer);
    void begin_map(std::string_view text);
    bool warn_if_title(std::string_view text);
    void add_empty_rows();
    [[nodiscard]] std::string_view indent_of(std::string_view text) const;
    [[noreturn]] void refuse_indent(std::string_view text) const;
    std::string_view cells_after_label(std::string_view text);
    void end_map();

    const TextSource& input_;
    ReadOptions options_;
    MapSink& sink_;
    Diagnostics* diagnostics_;
    Heading heading_;
    std::optional<MapBuilder> map_;
    std::string_view line_;  // The current line, without a printed answer.
    std::string indent_;
    std::int64_t blank_lines_ = 0;  // In a row.
    std::int64_t empty_lines_ = 0;  // With spaces: those since the last row or heading.
    bool has_seen_cells_ = false;
    bool has_seen_answer_ = false;
    bool has_ended_a_map_ = false;
};

InputError no_map_error(const TextSource& input);

}  // namespace solverkit::rogue
