#include "solvers/chess-render-move/drawing/ascii_board.hpp"

namespace solverkit::chess {
namespace {

constexpr std::size_t piece_width = 5;
constexpr std::int64_t piece_margin = 2;

/// The pieces side by side, in the order of Kind, White and then Black. The square shows through a colon.
/// The space that opens the black knight's top line is the statement's own.
constexpr std::array<std::array<std::string_view, 5>, 2> pieces{{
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

}  // namespace

AsciiBoard::AsciiBoard(Viewpoint viewpoint) : viewpoint_(viewpoint) {
    for (int square = 0; square < 64; ++square) paint(Square(square));
}

const Canvas& AsciiBoard::draw(const Placement& placement) {
    for (int number = 0; number < 64; ++number) {
        const Square square(number);
        if (painted_[square] == placement[square]) continue;
        painted_[square] = placement[square];
        paint(square);
    }
    return frame_;
}

void AsciiBoard::paint(Square square) {
    const Piece piece = painted_[square];
    const char ground = square.is_dark() ? ':' : ' ';
    const Cell place = viewpoint_.cell_of(square);
    Cell corner{1 + place.row * square_size.rows, 1 + place.column * square_size.columns};
    for (const std::string_view all_kinds : pieces[index(piece.color())]) {
        std::array<char, square_size.columns> line{};
        line.fill(ground);
        all_kinds.copy(&line[piece_margin], piece_width, index(piece.kind()) * (piece_width + 1));
        std::replace(line.begin(), line.end(), ':', ground);
        frame_.put(corner, {line.data(), line.size()});
        ++corner.row;
    }
}

}  // namespace solverkit::chess
