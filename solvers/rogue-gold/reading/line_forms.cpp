#include "solvers/rogue-gold/reading/line_forms.hpp"

#include <charconv>

#include "common/ascii.hpp"

namespace solverkit::rogue {

std::optional<Size> parse_size_line(std::string_view text) {
    const std::string_view rows = take_while(text, is_digit);
    take_while(text, is_blank);
    const std::string_view columns = take_while(text, is_digit);
    if (rows.empty() || columns.empty() || !text.empty()) return std::nullopt;

    Size size{INT64_MAX, INT64_MAX};
    std::from_chars(rows.data(), rows.data() + rows.size(), size.rows);
    std::from_chars(columns.data(), columns.data() + columns.size(), size.columns);
    return size;
}

bool is_ruler(std::string_view text) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != "1234567890"[index % 10]) return false;
    }
    return !text.empty();
}

bool may_be_title(std::string_view text) {
    const std::string_view words = take_while(text, [](char c) { return is_letter(c) || c == ' '; });
    return text.empty() && std::count_if(words.begin(), words.end(), is_letter) >= 3;
}

}  // namespace solverkit::rogue
