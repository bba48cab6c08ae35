#include "solvers/rogue-gold/exploring/picture.hpp"

#include "common/grid/output.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

namespace solverkit::rogue {
namespace {

Canvas framed(Size inside) {
    Canvas canvas({inside.rows + 2, inside.columns + 2}, '|');
    const std::string edge = '+' + std::string(static_cast<std::size_t>(inside.columns), '-') + '+';
    canvas.put({0, 0}, edge);
    canvas.put({inside.rows + 1, 0}, edge);
    return canvas;
}

char out_of_reach(char cell) {
    if (cell == '$') return '!';
    return cell == '.' ? ' ' : cell;
}

Ink ink_for(char mark) {
    switch (mark) {
        case '@': return "1;7";
        case '.': return "32";
        case '$': return "1;33";
        case '!': return "1;31";
        default: return is_monster(mark) ? "35" : "2";
    }
}

}  // namespace

void draw_map(Writer& out, const Map& map, const Exploration& exploration, bool in_color) {
    Canvas canvas = framed(map.size);
    map.for_each_cell([&](Cell cell) {
        canvas.put({cell.row + 1, cell.column + 1},
                   exploration.reaches(cell) ? map.at(cell) : out_of_reach(map.at(cell)));
    });
    if (in_color) {
        write_in_color(out, canvas, [&](Cell cell) { return ink_for(canvas.at(cell)); });
    } else {
        out << canvas.text();
    }
    out << "$ gold taken, ! gold out of reach, . floor in reach\n";
}

}  // namespace solverkit::rogue
