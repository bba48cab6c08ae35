#include "solvers/chess-render-move/drawing/svg.hpp"

#include "common/io/encoding.hpp"
#include "solvers/chess-render-move/drawing/shapes.hpp"

namespace solverkit::chess {
namespace {

constexpr std::int64_t square_side = 100;
constexpr std::int64_t frame_width = 40;
constexpr std::int64_t margin = 20;
constexpr std::int64_t pitch = 8 * square_side + 2 * (frame_width + margin);
constexpr std::int64_t pixels_per_board = 368;
constexpr std::int64_t caption_height = 115;
constexpr std::int64_t caption_width = 840;

/// Opens a copy of a definition on a square. The caller writes the definition's name and `"/>`.
Output& open_use(Output& out, Cell place) {
    return out << R"(<use x=")" << place.column * square_side << R"(" y=")" << place.row * square_side
               << R"(" xlink:href="#)";
}

void define_pieces(Output& out) {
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

void define_board(Output& out, Viewpoint viewpoint) {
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

void write_text(Output& out, std::string_view text) {
    for (const char c : text) {
        if (c == '<' || c == '>' || c == '&') {
            out << "&#" << int{c} << ';';
        } else {
            out << c;
        }
    }
}

/// In hundredths of the font's size. The font is the viewer's, so each is on the wide side.
std::int64_t width_of(char32_t code) {
    constexpr char32_t first_accented = 0x80;
    constexpr char32_t first_cyrillic = 0x400;
    constexpr char32_t first_east_asian = 0x1100;
    if (code >= first_east_asian) return 125;
    if (code >= first_cyrillic) return 85;
    if (code >= first_accented) return 75;
    const auto is_among = [code](std::string_view letters) {
        return letters.find(static_cast<char>(code)) != std::string_view::npos;
    };
    if (is_among("MWmw@%")) return 100;
    if (is_among(" .,:;'!iljtfrI-()/")) return 40;
    return code >= 'a' || is_digit(static_cast<char>(code)) ? 64 : 78;
}

/// A long line shrinks, and one that would be too small to read is cut.
void write_fitted_line(Output& out, std::string_view text, std::int64_t baseline) {
    constexpr std::int64_t least_size = 22;
    constexpr std::int64_t usual_size = 38;
    // Widths are in hundredths of the font's size, as width_of() gives them.
    constexpr std::int64_t room = 100 * caption_width;
    constexpr std::int64_t character_and_ellipsis = 250;
    std::int64_t width = 1;  // Never 0, since it divides.
    std::string_view rest = text;
    while (!rest.empty() && (width + character_and_ellipsis) * least_size < room) {
        const Character next = first_character(rest);
        width += width_of(next.code);
        rest.remove_prefix(next.bytes.size());
    }
    const std::int64_t size = rest.empty() ? std::min(room / width, usual_size) : least_size;
    out << R"(<text x="440" y=")" << baseline << R"(" font-size=")" << size << "\">";
    write_text(out, text.substr(0, text.size() - rest.size()));
    out << (rest.empty() ? "" : "…") << "</text>";
}

/// The frame goes on below the board, and the inner svg clips whatever a font makes of the text.
void write_caption(Output& out, const Caption& caption) {
    out << "<title>";
    write_text(out, caption[0] + ". " + caption[1]);
    out << R"(</title><rect x="-40" y="800" width="880" height="155" rx="12" fill="#54402f"/>)"
        << R"(<svg x="-40" y="840" width="880" height=")" << caption_height
        << R"(" fill="#efe3cb" font-family="sans-serif" text-anchor="middle">)";
    write_fitted_line(out, caption[0], 42);
    write_fitted_line(out, caption[1], 92);
    out << "</svg>";
}

void write_scene(Output& out, const Scene& scene, Viewpoint viewpoint) {
    out << R"(<use xlink:href="#board"/>)";
    for (int square_number = 0; square_number < 64; ++square_number) {
        const Square square(square_number);
        if (scene.marks(square)) open_use(out, viewpoint.cell_of(square)) << "mark\"/>";
        if (const Piece piece = scene.placement[square]) {
            open_use(out, viewpoint.cell_of(square))
                << (piece.color() == Color::white ? 'w' : 'b') << capital_letter(piece.kind()) << "\"/>";
        }
    }
}

}  // namespace

void write_svg(Output& out, const std::vector<Scene>& scenes, Viewpoint viewpoint, const Sheet& sheet) {
    assert(sheet.columns > 0 && (sheet.captions.empty() || sheet.captions.size() == scenes.size()));
    const std::int64_t row_pitch = pitch + (sheet.captions.empty() ? 0 : caption_height);
    const auto count = static_cast<std::int64_t>(scenes.size());
    const std::int64_t columns = std::clamp<std::int64_t>(count, 1, sheet.columns);
    const std::int64_t rows = std::max<std::int64_t>((count + columns - 1) / columns, 1);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
        << columns * pixels_per_board << R"(" height=")" << rows * row_pitch * pixels_per_board / pitch
        << R"(" viewBox="0 0 )" << columns * pitch << ' ' << rows * row_pitch
        << R"(" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">)"
        << "\n<defs>\n";
    define_pieces(out);
    define_board(out, viewpoint);
    out << "</defs>\n";
    for (const Cell place : Cells({rows, columns})) {
        const std::int64_t number = place.row * columns + place.column;
        if (number == count) break;
        out << R"(<g transform="translate()" << place.column * pitch + frame_width + margin << ' '
            << place.row * row_pitch + frame_width + margin << ")\">";
        if (sheet.captions.empty()) {
            out << "<title>Position " << number + 1 << "</title>";
        } else {
            write_caption(out, sheet.captions[static_cast<std::size_t>(number)]);
        }
        write_scene(out, scenes[static_cast<std::size_t>(number)], viewpoint);
        out << "</g>\n";
    }
    out << "</svg>\n";
}

}  // namespace solverkit::chess
