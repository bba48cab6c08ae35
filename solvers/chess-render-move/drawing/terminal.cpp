#include "solvers/chess-render-move/drawing/terminal.hpp"

#include "common/grid/writing.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"

namespace solverkit::chess {
namespace {

/// In 256 colours: black for a piece, and a shade near the ground's for the colons that fill a square.
struct Inks {
    Ink piece;
    Ink filling;
};

Inks inks_for(const Scene& scene, Square square) {
    constexpr Inks light{"38;5;16;48;5;223", "38;5;223;48;5;223"};
    constexpr Inks dark{"38;5;16;48;5;180", "38;5;137;48;5;180"};
    constexpr Inks marked{"38;5;16;48;5;185", "38;5;143;48;5;185"};
    if (scene.marks(square)) return marked;
    return square.is_dark() ? dark : light;
}

std::string_view figurine(Piece piece) {
    constexpr std::array<std::array<std::string_view, 7>, 2> figurines{
        {{"·", "♙", "♘", "♗", "♖", "♕", "♔"}, {"·", "♟", "♞", "♝", "♜", "♛", "♚"}}};
    return figurines[index(piece.color())][index(piece.kind())];
}

}  // namespace

void write_colored_frame(Output& out, const Canvas& frame, const Scene& scene, Viewpoint viewpoint) {
    const Size inside{frame.size().rows - 2, frame.size().columns - 2};
    write_in_color(out, frame, [&](Cell cell) -> Ink {
        const Cell within{cell.row - 1, cell.column - 1};
        if (!inside.contains(within)) return "2";
        const Cell place{within.row / AsciiBoard::square_size.rows,
                         within.column / AsciiBoard::square_size.columns};
        const Inks inks = inks_for(scene, viewpoint.square_at(place));
        return frame.at(cell) == ':' ? inks.filling : inks.piece;
    });
}

void write_figurines(Output& out, const Scene& scene, Viewpoint viewpoint, bool in_color) {
    for (const Cell cell : Cells({8, 8})) {
        const Square square = viewpoint.square_at(cell);
        if (cell.column == 0) out << square.name()[1] << ' ';
        if (in_color) write_ink(out, inks_for(scene, square).piece);
        out << figurine(scene.placement[square]);
        if (in_color || cell.column < 7) out << ' ';
        if (cell.column < 7) continue;
        if (in_color) write_ink(out, {});
        out << '\n';
    }
    out << ' ';
    for (const Cell cell : Cells({1, 8})) out << ' ' << viewpoint.square_at(cell).name()[0];
    out << "\n\n";
}

}  // namespace solverkit::chess
