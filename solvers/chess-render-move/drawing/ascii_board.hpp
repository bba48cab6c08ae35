#pragma once

#include <cstring>

#include "common/grid/canvas.hpp"
#include "solvers/chess-render-move/drawing/scene.hpp"

namespace solverkit::chess {

/// The pieces side by side, in the order of Kind, White and then Black. The square shows through a colon.
/// The space that opens the black knight's top line is the statement's own.
inline constexpr std::array<std::array<std::string_view, 5>, 2> piece_drawings{{
    {R"(::::: ::::: ::::: ::::: ::::: :www: :_+_:)",  //
     R"(::::: ::(): :_,,: :(/): |_|_| :) (: :) (:)",  //
     R"(::::: ::)(: "- \~ :| |: :| |: :| |: :| |:)",  //
     R"(::::: :/__\ :| |: :| |: :| |: :| |: :| |:)",  //
     R"(::::: ::::: /___\ /___\ /___\ /___\ /___\)"},
    {R"(::::: ::::: ::::: ::::: ::::: :www: :_+_:)",  //
     R"(::::: ::():  _,,: :(/): |_|_| :)@(: :)@(:)",  //
     R"(::::: ::)(: "- \~ :|@|: :|@|: :|@|: :|@|:)",  //
     R"(::::: :/@@\ :|@|: :|@|: :|@|: :|@|: :|@|:)",  //
     R"(::::: ::::: /@@@\ /@@@\ /@@@\ /@@@\ /@@@\)"},
}};

/// `place` counts squares from the top left.
inline void paint_square(Canvas& frame, Cell place, Piece piece, bool is_dark) {
    constexpr Size square{5, 9};
    constexpr std::int64_t border = 1;
    constexpr std::size_t piece_width = 5;
    constexpr std::size_t left_margin = 2;
    const std::size_t drawing_start = (piece_width + 1) * index(piece.kind());

    Cell corner{border + square.rows * place.row, border + square.columns * place.column};
    for (const std::string_view all_kinds : piece_drawings[index(piece.color())]) {
        std::string line = ":::::::::";
        all_kinds.copy(&line[left_margin], piece_width, drawing_start);
        if (!is_dark) std::replace(line.begin(), line.end(), ':', ' ');
        frame.put(corner, line);
        ++corner.row;
    }
}

/// The statement's board.
inline Canvas draw_board(const Placement& placement) {
    Canvas frame({42, 74}, ':');
    for (int number = 0; number < 64; ++number) {
        const Square square(number);
        paint_square(frame, {7 - square.rank(), square.file()}, placement[square], square.is_dark());
    }
    return frame;
}

/// Draws one board after another. It keeps one frame, and repaints only the squares that change.
class AsciiBoard {
public:
    static constexpr Size square_size{5, 9};

    explicit AsciiBoard(Viewpoint viewpoint = {}) : viewpoint_(viewpoint) {}

    const Canvas& draw(const Placement& placement) {
        for (int rank = 0; rank < 8; ++rank) {
            const std::size_t first = Square(0, rank).index();
            if (std::memcmp(&painted_.pieces[first], &placement.pieces[first], 8) == 0) continue;
            for (int file = 0; file < 8; ++file) {
                const Square square(file, rank);
                if (painted_[square] == placement[square]) continue;
                painted_[square] = placement[square];
                paint_square(frame_, viewpoint_.cell_of(square), placement[square], square.is_dark());
            }
        }
        return frame_;
    }

private:
    Viewpoint viewpoint_;
    Placement painted_;
    Canvas frame_ = draw_board({});  // An empty board looks the same both ways up.
};

}  // namespace solverkit::chess
