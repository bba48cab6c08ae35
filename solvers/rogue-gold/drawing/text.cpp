#include "solvers/rogue-gold/drawing/text.hpp"

#include "common/grid/writing.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

constexpr Ink faint_ink = "2";

Ink ink_for(char mark) {
    switch (mark) {
        case '@': return "1;7";
        case '.': return "32";
        case '$': return "1;33";
        case missed_gold: return "1;31";
        default: return is_monster(mark) ? "35" : faint_ink;
    }
}

}  // namespace

void draw_marked_map(Output& out, const Grid<char>& marked, bool in_color) {
    const auto width = static_cast<std::size_t>(marked.size().columns);
    Canvas canvas({marked.size().rows + 2, marked.size().columns + 1}, fence);
    for (const std::int64_t row : {std::int64_t{0}, marked.size().rows + 1}) {
        canvas.put({row, 0}, '+' + std::string(width - 1, '-') + '+');
    }
    for (std::int64_t row = 0; row < marked.size().rows; ++row)
        canvas.put({row + 1, 1}, std::string_view(&marked[{row, 0}], width));
    if (in_color) {
        write_in_color(out, canvas, [&](Cell cell) { return ink_for(canvas.at(cell)); });
    } else {
        out << canvas.text();
    }
    out << "$ gold taken, ! gold out of reach, . floor in reach\n";
}

}  // namespace solverkit::rogue
