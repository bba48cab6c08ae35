#include "solvers/rogue-gold/answer.hpp"

#include "common/grid/writing.hpp"
#include "solvers/rogue-gold/count.hpp"
#include "solvers/rogue-gold/drawing/svg.hpp"
#include "solvers/rogue-gold/drawing/text.hpp"
#include "solvers/rogue-gold/exploring/route.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"
#include "solvers/rogue-gold/typed_maps.hpp"

namespace solverkit::rogue {
namespace {

/// Its row and its column, from 1, with that between them.
Output& write_cell(Output& out, Cell cell, char gap) { return out << cell.row + 1 << gap << cell.column + 1; }

void write_reasons(Output& out, const Grid<char>& marked, const Reasons& reasons) {
    for_each_cell_with(marked, missed_gold, [&](Cell gold) {
        write_cell(out, gold, ' ');
        if (const std::optional<WakingStep> step = reasons.guard_of(gold)) {
            write_cell(out << " guarded: the step from ", step->from, ' ');
            write_cell(out << " to ", step->to, ' ');
            write_cell(out << " wakes " << marked[step->monster] << " at ", step->monster, ' ') << '\n';
        } else {
            out << " walled in\n";
        }
    });
}

void write_json_reasons(Output& out, const Grid<char>& marked, const Reasons& reasons) {
    std::string_view comma;
    out << '[';
    for_each_cell_with(marked, missed_gold, [&](Cell gold) {
        out << std::exchange(comma, ",");
        if (const std::optional<WakingStep> step = reasons.guard_of(gold)) {
            write_cell(out << R"({"from":[)", step->from, ',');
            write_cell(out << R"(],"to":[)", step->to, ',');
            write_cell(out << R"(],"monster":[)", step->monster, ',') << "]}";
        } else {
            out << "null";
        }
    });
    out << ']';
}

void answer_in_json(Output& out, const Grid<char>& marked, const Settings& settings) {
    const std::int64_t collected = count_of(marked, '$');
    out << R"({"collected":)" << collected << R"(,"total":)" << collected + count_of(marked, missed_gold)
        << R"(,"taken":)";
    write_json_cells(out, [&](const auto& write) { for_each_cell_with(marked, '$', write); });
    out << R"(,"missed":)";
    write_json_cells(out, [&](const auto& write) { for_each_cell_with(marked, missed_gold, write); });
    if (settings.explain) write_json_reasons(out << R"(,"reasons":)", marked, Reasons(marked));
    if (settings.route)
        write_json_cells(out << R"(,"route":)", [&](const auto& write) { walk_route(marked, write); });
    out << "}\n";
}

void answer_in_text(Output& out, const Grid<char>& marked, const Settings& settings) {
    Scene scene{marked};
    out << count_of(marked, '$') << '\n';
    if (settings.route) {
        if (settings.show) scene.trail.emplace(marked);
        walk_route(marked, [&](Cell cell) {
            write_cell_line(out, cell);
            if (scene.trail) scene.trail->add(cell);
        });
    }
    if (settings.explain) write_reasons(out, marked, scene.reasons.emplace(marked));
    if (!settings.show) return;
    if (!settings.route && !settings.explain) return draw_marked_map(out, marked, settings.in_color);
    draw_scene(out, scene, settings.in_color);
}

void answer_in_svg(Output& out, const Grid<char>& marked, const Settings& settings) {
    Scene scene{marked};
    if (settings.route)
        walk_route(marked, [&trail = scene.trail.emplace(marked)](Cell cell) { trail.add(cell); });
    if (settings.explain) scene.reasons.emplace(marked);
    write_svg(out, scene);
}

}  // namespace

void Session::answer(const Streams& streams) {
    if (!streams.diagnostics.is_typed()) return answer_maps(streams, settings_.reading);
    for_each_typed_map(streams, settings_.reading,
                       [&](const Streams& map, const ReadOptions& reading) { answer_maps(map, reading); });
}

void Session::answer_maps(const Streams& streams, const ReadOptions& reading) {
    if (settings_.format == Format::text && !settings_.route && !settings_.explain && !settings_.show)
        return write_counts(streams, reading);
    TextKeeper keeper([&](Size size) { admit(streams.input, size); },
                      [&](Grid<char> map) { answer_whole_map(streams.output, std::move(map)); });
    read_maps(streams, reading, keeper);
}

void Session::admit(const TextSource& input, Size size) const {
    if (settings_.format != Format::svg) return;
    const TextPosition position{input.line_number(), 1};
    if (has_answered_) throw InputError(position, "found a second map, expected one for --format svg");
    if (std::max(size.rows, size.columns) > max_svg_side)
        throw InputError(position,
                         "found a map with a side of more than 200, expected a smaller one for --format svg");
}

void Session::answer_whole_map(Output& out, Grid<char> map) {
    mark_out_of_reach(map, settings_.reading.pack_blocks);
    has_answered_ = true;
    switch (settings_.format) {
        case Format::text: return answer_in_text(out, map, settings_);
        case Format::json: return answer_in_json(out, map, settings_);
        case Format::svg: return answer_in_svg(out, map, settings_);
    }
}

}  // namespace solverkit::rogue
