#include "solvers/rogue-gold/exploring/whole_map.hpp"

#include "common/grid/writing.hpp"

namespace solverkit::rogue {
namespace {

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

void TextKeeper::begin_map() {
    text_.clear();
    size_ = {};
}

void TextKeeper::see_text(std::string_view cells) {
    const auto row = text_.insert(text_.end(), cells.begin(), cells.end());
    if (cells.find(' ') != std::string_view::npos) std::replace(row, text_.end(), ' ', '.');
    text_.push_back(fence);
    size_ = {size_.rows + 1, static_cast<std::int64_t>(cells.size()) + 1};
}

void TextKeeper::see_padding(Size whole, std::int64_t rows_above, char fill) {
    size_ = {whole.rows, whole.columns + 1};
    std::vector<char> padded(static_cast<std::size_t>(size_.rows * size_.columns), fill);
    auto unread = text_.begin();
    for (std::int64_t row = 0; row < size_.rows; ++row) {
        const auto start = padded.begin() + row * size_.columns;
        start[whole.columns] = fence;
        if (row < rows_above || unread == text_.end()) continue;
        const auto end = std::find(unread, text_.end(), fence);
        std::copy(unread, end, start);
        unread = end + 1;
    }
    text_ = std::move(padded);
}

void draw_marked_map(Output& out, const Grid<char>& map, bool in_color) {
    const auto width = static_cast<std::size_t>(map.size().columns);
    Canvas canvas({map.size().rows + 2, map.size().columns + 1}, fence);
    for (const std::int64_t row : {std::int64_t{0}, map.size().rows + 1}) {
        canvas.put({row, 0}, '+' + std::string(width - 1, '-') + '+');
    }
    for (std::int64_t row = 0; row < map.size().rows; ++row)
        canvas.put({row + 1, 1}, std::string_view(&map[{row, 0}], width));
    if (in_color) {
        write_in_color(out, canvas, [&](Cell cell) { return ink_for(canvas.at(cell)); });
    } else {
        out << canvas.text();
    }
    out << "$ gold taken, ! gold out of reach, . floor in reach\n";
}

}  // namespace solverkit::rogue
