#include "solvers/rogue-gold/drawing/text.hpp"

#include "common/grid/writing.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

constexpr char walled_in_gold = '%';
constexpr Ink faint_ink = "2";
constexpr Ink walk_ink = "1;36";

Ink ink_for(char mark) {
    switch (mark) {
        case '@': return "1;7";
        case '.': return "32";
        case '$': return "1;33";
        case missed_gold:
        case walled_in_gold: return "1;31";
        default: return is_monster(mark) ? "35" : faint_ink;
    }
}

/// Draws a scene a line at a time, so that it never holds the picture.
class SceneWriter {
public:
    SceneWriter(Output& out, const Scene& scene, bool in_color)
        : out_(out), scene_(scene), in_color_(in_color) {}

    void write() {
        write_column_numbers();
        for (std::int64_t row = 0; row < scene_.size().rows; ++row) {
            if (row > 0 && scene_.trail) write_steps_above(row, *scene_.trail);
            write_row(row);
        }
        out_ << (scene_.trail ? "1 2 3 gold in the order taken, " : "$ gold taken, ")
             << (scene_.reasons ? "! guarded, % walled in, " : "! gold out of reach, ")
             << ". floor in reach\n";
    }

private:
    /// From one cell to the next. Characters are twice as tall as wide, so the cells come out square.
    static constexpr std::int64_t pitch = 4;

    static std::int64_t length_of(std::string_view text) { return static_cast<std::int64_t>(text.size()); }
    [[nodiscard]] std::int64_t place_of(std::int64_t column) const {
        return margin_ + pitch - 1 + pitch * column;
    }

    void put(std::int64_t place, std::string_view text, Ink ink) {
        for (; written_ < place; ++written_) out_ << ' ';
        if (in_color_) write_ink(out_, ink);
        out_ << text;
        if (in_color_) write_ink(out_, {});
        written_ += length_of(text);
    }

    void end_line() {
        out_ << '\n';
        written_ = 0;
    }

    void write_column_numbers() {
        for (std::int64_t column = 0; column < scene_.size().columns; ++column) {
            const std::string number = std::to_string(column + 1);
            const std::int64_t place = place_of(column) + 1 - length_of(number);
            if (place > written_) put(place, number, faint_ink);  // Long numbers leave no room for all.
        }
        end_line();
    }

    [[nodiscard]] std::string text_of(Cell cell) const {
        const char mark = scene_.marked[cell];
        if (mark == missed_gold && scene_.reasons && !scene_.reasons->guard_of(cell)) return {walled_in_gold};
        const auto pickup = mark == '$' && scene_.trail ? scene_.trail->pickup_at(cell) : std::nullopt;
        return pickup ? std::to_string(*pickup) : std::string{mark};
    }

    void write_row(std::int64_t row) {
        const std::string number = std::to_string(row + 1);
        put(margin_ - length_of(number), number, faint_ink);
        for (const Cell cell : Cells({1, scene_.size().columns}, {row, 0})) {
            const std::string text = text_of(cell);
            const std::int64_t place = place_of(cell.column) + 1 - length_of(text);
            if (scene_.trail && scene_.trail->joins(cell, {0, -1}))
                put(written_, std::string(static_cast<std::size_t>(place - written_), '-'), walk_ink);
            if (text != " ") put(place, text, ink_for(scene_.marked[cell]));
        }
        end_line();
    }

    void write_steps_above(std::int64_t row, const Trail& trail) {
        for (const Cell cell : Cells({1, scene_.size().columns}, {row, 0})) {
            if (trail.joins(cell, {-1, 0})) put(place_of(cell.column), "|", walk_ink);
            const bool rises = trail.joins(cell, {-1, 1});
            const bool falls = trail.joins(cell + Direction{-1, 0}, {1, 1});
            const std::string_view slope = rises ? "/" : "\\";
            if (rises || falls)
                put(place_of(cell.column) + pitch / 2, rises && falls ? "X" : slope, walk_ink);
        }
        end_line();
    }

    Output& out_;
    const Scene& scene_;
    bool in_color_;
    std::int64_t margin_ = length_of(std::to_string(scene_.size().rows));
    std::int64_t written_ = 0;  // Of the current line.
};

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

void draw_scene(Output& out, const Scene& scene, bool in_color) { SceneWriter(out, scene, in_color).write(); }

}  // namespace solverkit::rogue
