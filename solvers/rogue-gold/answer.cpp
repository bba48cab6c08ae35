#include "solvers/rogue-gold/answer.hpp"

#include "common/grid/output.hpp"
#include "solvers/rogue-gold/count.hpp"
#include "solvers/rogue-gold/exploring/picture.hpp"

namespace solverkit::rogue {
namespace {

void write_json(Writer& out, const Map& map, const Exploration& exploration, const Settings& settings) {
    const auto write_gold = [&](bool is_taken) {
        write_json_cells(out, [&](const auto& write_cell) {
            map.for_each_cell([&](Cell cell) {
                if (map.at(cell) == '$' && exploration.reaches(cell) == is_taken) write_cell(cell);
            });
        });
    };
    const std::int64_t total = std::count(map.cells.begin(), map.cells.end(), '$');
    out << R"({"collected":)" << exploration.collected() << R"(,"total":)" << total << R"(,"taken":)";
    write_gold(true);
    out << R"(,"missed":)";
    write_gold(false);
    if (settings.route) {
        out << R"(,"route":)";
        write_json_cells(out, [&](const auto& write_cell) { exploration.walk(write_cell); });
    }
    out << "}\n";
}

void write_text(Writer& out, const Map& map, const Exploration& exploration, const Settings& settings) {
    out << exploration.collected() << '\n';
    if (settings.route) exploration.walk([&](Cell cell) { write_cell_line(out, cell); });
    if (settings.show) draw_map(out, map, exploration, settings.in_color);
}

}  // namespace

void answer(const Streams& streams, const Settings& settings) {
    if (settings.format == Format::text && !settings.route && !settings.show) {
        return write_counts(streams, settings.reading);
    }
    const auto write = settings.format == Format::json ? write_json : write_text;
    MapKeeper keeper([&](const Map& map) { write(streams.output, map, Exploration(map), settings); });
    read_maps(streams, settings.reading, keeper);
}

}  // namespace solverkit::rogue
