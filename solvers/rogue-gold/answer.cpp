#include "solvers/rogue-gold/answer.hpp"

#include "common/grid/writing.hpp"
#include "solvers/rogue-gold/count.hpp"
#include "solvers/rogue-gold/exploring/walk.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

std::int64_t count_of(const Grid<char>& map, char mark) {
    return std::count(map.values().begin(), map.values().end(), mark);
}

void write_json(Output& out, const Grid<char>& marked, const std::optional<Exploration>& route) {
    const auto write_cells_with = [&](char mark) {
        write_json_cells(out, [&](const auto& write_cell) {
            for (std::int64_t row = 0; row < marked.size().rows; ++row) {
                const std::string_view cells(&marked[{row, 0}],
                                             static_cast<std::size_t>(marked.size().columns));
                for (std::size_t at = cells.find(mark); at != std::string_view::npos;
                     at = cells.find(mark, at + 1)) {
                    write_cell({row, static_cast<std::int64_t>(at)});
                }
            }
        });
    };
    const std::int64_t collected = count_of(marked, '$');
    out << R"({"collected":)" << collected << R"(,"total":)" << collected + count_of(marked, missed_gold)
        << R"(,"taken":)";
    write_cells_with('$');
    out << R"(,"missed":)";
    write_cells_with(missed_gold);
    if (route) {
        out << R"(,"route":)";
        write_json_cells(out, [&](const auto& write_cell) { route->walk(write_cell); });
    }
    out << "}\n";
}

void answer_whole_map(Output& out, Grid<char> map, const Settings& settings) {
    std::optional<Exploration> route;
    if (settings.route) route.emplace(map);
    if (settings.show || settings.format == Format::json)
        mark_out_of_reach(map, settings.reading.pack_blocks);
    if (settings.format == Format::json) return write_json(out, map, route);
    out << (route ? route->collected() : count_of(map, '$')) << '\n';
    if (route) route->walk([&](Cell cell) { write_cell_line(out, cell); });
    if (settings.show) draw_marked_map(out, map, settings.in_color);
}

}  // namespace

void answer(const Streams& streams, const Settings& settings) {
    if (settings.format == Format::text && !settings.route && !settings.show) {
        return write_counts(streams, settings.reading);
    }
    TextKeeper keeper([&](Grid<char> map) { answer_whole_map(streams.output, std::move(map), settings); });
    read_maps(streams, settings.reading, keeper);
}

}  // namespace solverkit::rogue
