#include "solvers/chess-render-move/notation/pgn_tag.hpp"

#include "common/ascii.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

/// Programs put nearly anything in a name, but no blank, quote, bracket or backslash.
constexpr bool may_be_in_name(char c) {
    const auto code = static_cast<unsigned char>(c);
    const bool is_bracket_or_backslash = code >= '[' && code <= ']';
    return code > '"' && !is_bracket_or_backslash;
}

/// Removes `[Name "` and returns the name. Returns no name if the text opens otherwise.
std::string_view take_opening(std::string_view& text) {
    if (!take(text, "[")) return {};
    take_while(text, is_blank);
    const std::string_view name = take_while(text, may_be_in_name);
    take_while(text, is_blank);
    return take(text, "\"") ? name : std::string_view();
}

/// One of 64 bits, from a cheap hash that tells the usual names apart.
Bits name_bit(std::string_view name) {
    if (name.empty()) return 1;
    const auto code = [](char c) { return std::size_t{static_cast<unsigned char>(c)}; };
    const std::size_t hash = 5 * code(name.front()) + 3 * code(name.back()) + name.size();
    return Bits{1} << hash % 64;
}

bool opens_something_else(std::string_view text) {
    take_while(text, is_blank);
    if (text.empty() || text[0] == '{' || text[0] == ';' || opens_tag(text)) return true;
    return !take_while(text, is_digit).empty() && take(text, ".");
}

}  // namespace

bool opens_tag(std::string_view text) { return !take_opening(text).empty(); }

std::optional<Tag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view name = take_opening(rest);
    if (name.empty()) return std::nullopt;

    const std::string_view body = rest;
    const std::size_t first_quote = body.find('"');
    const std::size_t first_bracket = body.find(']');
    const bool is_plain_to_line_end = first_quote != std::string_view::npos &&
                                      first_bracket == first_quote + 1 && first_bracket + 1 == body.size();
    if (is_plain_to_line_end) {
        text = body.substr(body.size());
        return Tag{name, body.substr(0, first_quote)};
    }
    std::optional<Tag> tag;
    while (!rest.empty()) {
        const std::size_t length = body.size() - rest.size();
        if (rest[0] == '[' && opens_tag(rest) && first_bracket < length) break;
        if (!take(rest, "\"")) {
            rest.remove_prefix(1);
            take_while(rest, [](char c) { return c != '"' && c != '['; });
            continue;
        }
        take_while(rest, is_blank);
        if (!take(rest, "]")) continue;
        tag = {name, body.substr(0, length)};
        text = rest;
        if (opens_something_else(rest)) break;
    }
    return tag;
}

std::optional<Tag> take_damaged_tag(std::string_view& text) {
    std::string_view rest = text;
    take(rest, "[");
    take_while(rest, is_blank);
    const std::string_view name = take_while(rest, is_in_name);
    if (name.empty() || name[0] < 'A' || name[0] > 'Z') return std::nullopt;
    std::string_view value = trimmed(take_while(rest, [](char c) { return c != ']'; }));
    take(value, "\"");
    if (!value.empty() && value.back() == '"') value.remove_suffix(1);
    // With no bracket to end it, the value could be swallowing moves.
    if (!take(rest, "]") && value.find('"') != std::string_view::npos) return std::nullopt;
    text = rest;
    return Tag{name, value};
}

Tag Tags::operator[](std::size_t index) const {
    const auto [start, name_size, value_size] = entries_[index];
    return {{text_.data() + start, name_size}, {text_.data() + start + name_size, value_size}};
}

std::size_t Tags::index_of(std::string_view name) const {
    if ((name_bits_ & name_bit(name)) == 0) return size();
    std::size_t index = 0;
    while (index < size() && (*this)[index].name != name) ++index;
    return index;
}

std::string Tags::value_of(std::string_view name) const {
    const std::size_t index = index_of(name);
    return index < size() ? unescaped((*this)[index].value) : "";
}

bool Tags::set(const Tag& tag) {
    const std::size_t index = index_of(tag.name);
    if (index == max_count || text_.size() + tag.name.size() + tag.value.size() > max_bytes) return false;
    if (index == size()) entries_.emplace_back();
    entries_[index] = {text_.size(), tag.name.size(), tag.value.size()};
    name_bits_ |= name_bit(tag.name);
    text_.append(tag.name).append(tag.value);
    return true;
}

void Tags::clear() {
    text_.clear();
    entries_.clear();
    name_bits_ = 0;
}

std::string unescaped(std::string_view value) {
    std::string plain;
    for (; !value.empty(); value.remove_prefix(1)) {
        if (value.size() > 1 && value[0] == '\\' && (value[1] == '"' || value[1] == '\\'))
            value.remove_prefix(1);
        plain += value[0];
    }
    return plain;
}

}  // namespace solverkit::chess
