#include "solvers/chess-render-move/drawing/svg.hpp"

#include "solvers/chess-render-move/drawing/shapes.hpp"

namespace solverkit::chess {
namespace {

constexpr std::int64_t square_side = 100;
constexpr std::int64_t frame_width = 40;
constexpr std::int64_t margin = 20;
constexpr std::int64_t pitch = 8 * square_side + 2 * (frame_width + margin);
constexpr std::int64_t pixels_per_board = 368;
constexpr std::int64_t boards_per_row = 4;

/// Opens a copy of a definition on a square. The caller writes the definition's name and `"/>`.
Writer& open_use(Writer& out, Cell place) {
    return out << R"(<use x=")" << place.column * square_side << R"(" y=")" << place.row * square_side
               << R"(" xlink:href="#)";
}

void define_pieces(Writer& out) {
    for (std::size_t shape = 0; shape < piece_shapes.size(); ++shape) {
        for (const Color color : {Color::white, Color::black}) {
            const bool is_white = color == Color::white;
            out << R"(<g id=")" << (is_white ? 'w' : 'b') << capital_letter(static_cast<Kind>(shape + 1))
                << R"("><path stroke="#1c1917" fill=")" << (is_white ? "#fffdf7" : "#35302c") << R"(" d=")"
                << piece_shapes[shape].body << R"("/><path fill="none" stroke=")"
                << (is_white ? "#1c1917" : "#e7e0d4") << R"(" d=")" << piece_shapes[shape].detail
                << "\"/></g>\n";
        }
    }
}

void define_board(Writer& out, Viewpoint viewpoint) {
    const auto label = [&](std::int64_t x, std::int64_t y, std::string_view shape) {
        out << R"(<path fill="none" stroke="#efe3cb" stroke-width="2.5" transform="translate()" << x << ' '
            << y << ")\" d=\"" << shape << "\"/>\n";
    };
    out << R"(<rect id="mark" width="100" height="100" fill="#e8dc3c" opacity=".55"/>)" << '\n'
        << R"(<g id="board"><rect x="-40" y="-40" width="880" height="880" rx="12" fill="#54402f"/>)" << '\n'
        << R"(<rect width="800" height="800" fill="#efdfbf"/><path fill="#b58a62" d=")";
    for (int number = 0; number < 64; ++number) {
        const Cell place = viewpoint.cell_of(Square(number));
        if (!Square(number).is_dark()) continue;
        out << 'M' << place.column * square_side << ' ' << place.row * square_side << "h100v100h-100z";
    }
    out << "\"/>\n";
    for (std::uint8_t line = 0; line < 8; ++line) {
        const Cell place = viewpoint.cell_of({line, line});
        label(place.column * square_side + 44, 8 * square_side + 8, file_shapes[line]);
        label(-26, place.row * square_side + 40, rank_shapes[line]);
    }
    out << "</g>\n";
}

void write_scene(Writer& out, const Scene& scene, std::int64_t number, Viewpoint viewpoint) {
    out << R"(<g transform="translate()" << number % boards_per_row * pitch + frame_width + margin << ' '
        << number / boards_per_row * pitch + frame_width + margin << ")\"><title>Position " << number + 1
        << R"(</title><use xlink:href="#board"/>)";
    for (int square_number = 0; square_number < 64; ++square_number) {
        const Square square(square_number);
        if (scene.marks(square)) open_use(out, viewpoint.cell_of(square)) << "mark\"/>";
        if (const Piece piece = scene.placement[square]) {
            open_use(out, viewpoint.cell_of(square))
                << (piece.color() == Color::white ? 'w' : 'b') << capital_letter(piece.kind()) << "\"/>";
        }
    }
    out << "</g>\n";
}

}  // namespace

void write_svg(Writer& out, const std::vector<Scene>& scenes, Viewpoint viewpoint) {
    const auto count = static_cast<std::int64_t>(scenes.size());
    const std::int64_t columns = std::clamp<std::int64_t>(count, 1, boards_per_row);
    const std::int64_t rows = std::max<std::int64_t>((count + columns - 1) / columns, 1);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
        << columns * pixels_per_board << R"(" height=")" << rows * pixels_per_board << R"(" viewBox="0 0 )"
        << columns * pitch << ' ' << rows * pitch
        << R"(" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">)"
        << "\n<defs>\n";
    define_pieces(out);
    define_board(out, viewpoint);
    out << "</defs>\n";
    std::int64_t number = 0;
    for (const Scene& scene : scenes) write_scene(out, scene, number++, viewpoint);
    out << "</svg>\n";
}

}  // namespace solverkit::chess
