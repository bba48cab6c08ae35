#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {

void TextKeeper::begin_map() {
    text_.clear();
    size_ = {};
}

void TextKeeper::see_text(std::string_view cells) {
    admit_({size_.rows + 1, static_cast<std::int64_t>(cells.size())});
    const auto row = text_.insert(text_.end(), cells.begin(), cells.end());
    if (cells.find(' ') != std::string_view::npos) std::replace(row, text_.end(), ' ', '.');
    text_.push_back(fence);
    size_ = {size_.rows + 1, static_cast<std::int64_t>(cells.size()) + 1};
}

void TextKeeper::see_padding(Size whole, std::int64_t rows_above, char fill) {
    admit_(whole);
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

}  // namespace solverkit::rogue
