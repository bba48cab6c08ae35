#include "solvers/bishop-path/picture.hpp"

#include "common/ascii.hpp"
#include "common/grid/grid.hpp"
#include "common/grid/writing.hpp"

namespace solverkit::bishop {
namespace {

/// The board, with its row numbers as a column on the left and its column numbers as a row on top.
class Sheet {
public:
    explicit Sheet(Size board)
        : width_(static_cast<std::int64_t>(std::to_string(std::max(board.rows, board.columns)).size()) + 1),
          canvas_({board.rows + 1, (board.columns + 1) * width_}, ' ') {
        for (const Cell cell : Cells(board)) {
            mark(cell, ".");
            if (cell.column == 0) mark({cell.row, -1}, std::to_string(cell.row + 1));
            if (cell.row == 0) mark({-1, cell.column}, std::to_string(cell.column + 1));
        }
    }

    /// A route has fewer stops than the board's longer side, so each number fits its cell.
    void mark(Cell cell, const std::string& text) {
        canvas_.put({cell.row + 1, (cell.column + 2) * width_ - static_cast<std::int64_t>(text.size())},
                    text);
    }

    void write(Output& out, bool in_color) const {
        if (in_color) {
            write_in_color(out, canvas_, [this](Cell cell) { return ink_at(cell); });
        } else {
            out << canvas_.text();
        }
    }

private:
    [[nodiscard]] Ink ink_at(Cell cell) const {
        const char mark = canvas_.at(cell);
        if (cell.row == 0 || cell.column < width_ || mark == '.' || mark == ' ') return "2";
        if (is_letter(mark)) return "1;32";
        return is_digit(mark) ? "1;33" : "36";
    }

    std::int64_t width_;
    Canvas canvas_;
};

constexpr Direction direction_towards(Cell from, Cell to) {
    const auto sign = [](std::int64_t value) { return value < 0 ? -1 : value > 0 ? 1 : 0; };
    return {sign(to.row - from.row), sign(to.column - from.column)};
}

}  // namespace

void draw_route(Output& out, const Query& query, const Route& route, bool in_color) {
    assert(route.moves() > 0 && std::max(query.board.rows, query.board.columns) <= max_drawn_side);
    Sheet sheet(query.board);
    sheet.mark(query.from, "S");
    Cell at = query.from;
    for (std::int64_t move = 1; move <= route.moves(); ++move) {
        const bool is_last = move == route.moves();
        const Cell stop = is_last ? query.to : route.stop(move);
        const Direction step = direction_towards(at, stop);
        for (at = at + step; at != stop; at = at + step)
            sheet.mark(at, step.rows == step.columns ? "\\" : "/");
        sheet.mark(stop, is_last ? "E" : std::to_string(move));
    }
    sheet.write(out, in_color);
    out << "S start, E end" << (route.moves() > 1 ? ", numbers the stops between\n" : "\n");
}

std::string_view reason_for_no_moves(Outcome outcome) {
    switch (outcome) {
        case Outcome::already_there: return "The bishop is already there.";
        case Outcome::other_color: return "No route: the target is on the other colour.";
        case Outcome::board_one_cell_wide:
            return "No route: the board is one cell wide, so it has no diagonal.";
        case Outcome::route: break;
    }
    return {};
}

}  // namespace solverkit::bishop
