#pragma once

#include "common/io/diagnostics.hpp"
#include "solvers/rogue-gold/reading/map_builder.hpp"

namespace solverkit::rogue {

/// Sorts the lines of a file into headings, rows and the gaps between maps, once the floor is known.
/// Each call may throw InputError.
class LineParser {
public:
    /// Requires options with a floor. With no diagnostics, it gives no warnings.
    LineParser(const TextSource& input, const ReadOptions& options, MapSink& sink, Diagnostics* diagnostics)
        : input_(input), options_(options), sink_(sink), diagnostics_(diagnostics) {}

    void read_line();
    void finish();

private:
    void read_heading(std::string_view text);
    void read_row(std::string_view text);
    void check_indent(std::string_view text);
    std::string_view cells_after_label(std::string_view text);
    void end_map();

    const TextSource& input_;
    ReadOptions options_;
    MapSink& sink_;
    Diagnostics* diagnostics_;
    Heading heading_;
    std::optional<MapBuilder> map_;
    std::string indent_;
    std::int64_t empty_lines_ = 0;  // With spaces: those since the last row or heading.
    bool has_seen_cells_ = false;
    bool has_ended_a_map_ = false;
};

InputError no_map_error(const TextSource& input);

}  // namespace solverkit::rogue
