#include "solvers/rogue-gold/drawing/svg.hpp"

#include <algorithm>
#include <set>

#include "solvers/rogue-gold/drawing/svg_shapes.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

constexpr std::int64_t side = svg_cell_side;
constexpr std::int64_t left_margin = 44;
constexpr std::int64_t top_margin = 72;
constexpr std::int64_t edge_margin = 16;
constexpr std::int64_t key_width = 210;
constexpr std::int64_t key_height = 36;

/// A line of the legend.
struct Key {
    std::string_view drawing;
    std::string_view meaning;
};

/// The legend has only what is on the map.
std::vector<Key> keys_of(const Scene& scene) {
    const auto has = [&](auto test) {
        return std::any_of(scene.marked.values().begin(), scene.marked.values().end(), test);
    };
    const bool has_taken = count_of(scene.marked, '$') > 0;
    bool has_missed = false;
    bool has_walled = false;
    for_each_cell_with(scene.marked, missed_gold, [&](Cell gold) {
        (scene.reasons && !scene.reasons->guard_of(gold) ? has_walled : has_missed) = true;
    });

    std::vector<Key> keys;
    const auto add = [&](bool is_on_map, std::string_view drawing, std::string_view meaning) {
        if (is_on_map) keys.push_back({drawing, meaning});
    };
    add(true, R"(<use xlink:href="#rogue"/>)", "the rogue");
    add(count_of(scene.marked, '#') > 0, R"(<use xlink:href="#wall"/>)", "wall");
    add(has(is_monster), R"(<use xlink:href="#small-zone"/><use xlink:href="#monster"/>)",
        "a monster and its zone");
    add(has(is_out_of_reach), R"(<use xlink:href="#far"/>)", "floor out of reach");
    add(has_taken && !scene.trail, R"(<use xlink:href="#taken"/>)", "gold taken");
    add(has_taken && scene.trail, R"(<use xlink:href="#coin"/><text y="6">1</text>)",
        "gold, in the order taken");
    add(has_taken && scene.trail,
        R"(<use x="-24" xlink:href="#straight"/><use x="-24" xlink:href="#straight-head"/>)", "the walk");
    add(has_missed, R"(<use xlink:href="#missed"/>)", scene.reasons ? "guarded gold" : "gold out of reach");
    add(has_walled, R"(<use xlink:href="#walled"/>)", "walled-in gold");
    add(has_missed && scene.reasons, R"(<use x="-18" xlink:href="#straight-waking"/>)", "a waking step");
    add(has_missed && scene.reasons, R"(<use xlink:href="#woken"/>)", "the monster it wakes");
    return keys;
}

std::string headline_of(const Scene& scene) {
    const std::int64_t taken = count_of(scene.marked, '$');
    std::string gold = "Gold collected: " + std::to_string(taken) + " of " +
                       std::to_string(taken + count_of(scene.marked, missed_gold));
    if (!scene.trail) return gold;
    return gold + ", in " + std::to_string(scene.trail->steps()) +
           (scene.trail->steps() == 1 ? " step" : " steps");
}

/// Draws the map in layers, with the middle of its first cell at 0 0.
class MapPainter {
public:
    MapPainter(Output& out, const Scene& scene) : out_(out), scene_(scene) {}

    void paint() {
        paint_numbers();
        // The inner svg cuts the zones off at the edge of the map.
        const std::int64_t width = scene_.size().columns * side;
        const std::int64_t height = scene_.size().rows * side;
        out_ << R"(<svg x="-24" y="-24" width=")" << width << R"(" height=")" << height
             << R"(" viewBox="-24 -24 )" << width << ' ' << height << "\">\n";
        paint_ground(width, height);
        if (scene_.trail) paint_walk(*scene_.trail);
        if (scene_.reasons) paint_waking_steps(*scene_.reasons);
        for (const Cell cell : Cells(scene_.size())) paint_what_stands_on(cell);
        out_ << "</svg>\n";
    }

private:
    void use(Cell cell, std::string_view shape) {
        out_ << R"(<use x=")" << cell.column * side << R"(" y=")" << cell.row * side << R"(" xlink:href="#)"
             << shape << "\"/>\n";
    }

    void use_step(Cell from, Direction step, std::string_view suffix) {
        constexpr std::array<std::array<int, 3>, 3> degrees{{{225, 270, 315}, {180, 0, 0}, {135, 90, 45}}};
        const std::int64_t row = step.rows + 1;
        const std::int64_t column = step.columns + 1;
        out_ << R"(<use transform="translate()" << from.column * side << ' ' << from.row * side << ")rotate("
             << degrees[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)]
             << ")\" xlink:href=\"#" << (step.rows != 0 && step.columns != 0 ? "slanting" : "straight")
             << suffix << "\"/>\n";
    }

    void label(Cell cell, std::string_view text, std::string_view attributes) {
        out_ << R"(<text x=")" << cell.column * side << R"(" y=")" << cell.row * side + 5 << '"' << attributes
             << '>' << (text == "&" ? "&amp;" : text) << "</text>\n";
    }

    void paint_numbers() {
        out_ << R"(<g font-size="14" font-weight="normal" fill="#57534e">)";
        for (std::int64_t column = 0; column < scene_.size().columns; ++column)
            label({-1, column}, std::to_string(column + 1), R"( dy="10")");
        for (std::int64_t row = 0; row < scene_.size().rows; ++row)
            label({row, -1}, std::to_string(row + 1), R"( dx="6")");
        out_ << "</g>\n";
    }

    /// As one path, which leaves no seams between cells.
    template <typename Test>
    void fill_cells(std::string_view color, const Test& test) {
        out_ << R"(<path fill=")" << color << R"(" d="M0 0)";
        for (const Cell cell : Cells(scene_.size())) {
            if (test(scene_.marked[cell]))
                out_ << 'M' << cell.column * side - side / 2 << ' ' << cell.row * side - side / 2
                     << "h48v48h-48z";
        }
        out_ << "\"/>\n";
    }

    void paint_ground(std::int64_t width, std::int64_t height) {
        fill_cells("#fffdf7", [](char mark) { return !is_out_of_reach(mark); });
        fill_cells("#cfccc7", is_out_of_reach);
        out_ << R"(<path stroke="#a8a29e" stroke-width=".6" d=")";
        for (std::int64_t x = 0; x <= width; x += side) out_ << 'M' << x - side / 2 << " -24v" << height;
        for (std::int64_t y = 0; y <= height; y += side) out_ << "M-24 " << y - side / 2 << 'h' << width;
        out_ << "\"/>\n";
        for (const Cell cell : Cells(scene_.size())) {
            if (is_monster(scene_.marked[cell])) use(cell, "zone");
        }
        fill_cells("#6b645e", [](char mark) { return mark == '#'; });
        out_ << R"(<rect x="-24" y="-24" width=")" << width << R"(" height=")" << height
             << R"(" fill="none" stroke="#44403c" stroke-width="3"/>)" << '\n';
    }

    void paint_walk(const Trail& trail) {
        for (const std::string_view layer : {"-edge", "", "-head"}) {
            for (const Cell cell : Cells(scene_.size())) {
                for (const Direction step : eight_directions) {
                    if (!trail.leaves(cell, step)) continue;
                    const bool is_retraced = trail.leaves(cell + step, {-step.rows, -step.columns});
                    use_step(cell, step, (is_retraced ? "-bowed" : "") + std::string(layer));
                }
            }
        }
    }

    void paint_waking_steps(const Reasons& reasons) {
        std::set<Cell> entrances;
        for_each_cell_with(scene_.marked, missed_gold, [&](Cell gold) {
            const std::optional<WakingStep> step = reasons.guard_of(gold);
            if (!step || !entrances.insert(step->to).second) return;
            woken_.insert(step->monster);
            use_step(step->from, step->to - step->from, "-waking");
        });
    }

    void paint_what_stands_on(Cell cell) {
        const char mark = scene_.marked[cell];
        if (mark == '@') use(cell, "rogue");
        if (mark == '$') paint_taken_gold(cell);
        if (mark == missed_gold)
            use(cell, scene_.reasons && !scene_.reasons->guard_of(cell) ? "walled" : "missed");
        if (is_monster(mark)) {
            use(cell, woken_.count(cell) > 0 ? "woken" : "monster");
            label(cell, {&mark, 1}, R"( fill="#fff")");
        }
    }

    void paint_taken_gold(Cell cell) {
        const std::size_t pickup = scene_.trail ? scene_.trail->pickup_at(cell).value_or(0) : 0;
        use(cell, pickup > 0 ? "coin" : "taken");
        if (pickup > 0) label(cell, std::to_string(pickup), pickup < 100 ? "" : R"( font-size="12")");
    }

    Output& out_;
    const Scene& scene_;
    std::set<Cell> woken_;
};

}  // namespace

void write_svg(Output& out, const Scene& scene) {
    const std::vector<Key> keys = keys_of(scene);
    const std::int64_t width =
        std::max(left_margin + scene.size().columns * side, edge_margin + 2 * key_width) + edge_margin;
    const std::int64_t keys_a_row = (width - edge_margin) / key_width;
    const std::int64_t legend_top = top_margin + scene.size().rows * side + edge_margin;
    const std::int64_t legend_rows = (static_cast<std::int64_t>(keys.size()) + keys_a_row - 1) / keys_a_row;
    const std::int64_t height = legend_top + legend_rows * key_height + edge_margin;
    const std::string headline = headline_of(scene);

    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
        << width << R"(" height=")" << height << R"(" viewBox="0 0 )" << width << ' ' << height
        << R"(" font-family="sans-serif" font-size="16" font-weight="bold" text-anchor="middle" fill="#1c1917")"
        << R"( stroke-linecap="round" stroke-linejoin="round">)"
        << "\n<title>" << headline << "</title>\n"
        << svg_shapes << R"(<rect width="100%" height="100%" fill="#fff"/>)" << '\n'
        << R"(<text x=")" << edge_margin << R"(" y="30" text-anchor="start">)" << headline << "</text>\n"
        << R"(<g id="map" transform="translate()" << left_margin + side / 2 << ' ' << top_margin + side / 2
        << ")\">\n";
    MapPainter(out, scene).paint();
    out << "</g>\n";

    Cells places({legend_rows, keys_a_row});
    for (const Key& key : keys) {
        out << R"(<g transform="translate()" << 2 * edge_margin + (*places).column * key_width << ' '
            << legend_top + (*places).row * key_height + key_height / 2
            << R"svg()"><g transform="scale(.65)">)svg" << key.drawing
            << R"(</g><text x="24" y="5" font-size="13" font-weight="normal" text-anchor="start">)"
            << key.meaning << "</text></g>\n";
        ++places;
    }
    out << "</svg>\n";
}

}  // namespace solverkit::rogue
