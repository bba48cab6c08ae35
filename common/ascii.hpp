#pragma once

#include <algorithm>
#include <string_view>

// Unlike <cctype>, these ignore the locale and take any char.
namespace solverkit {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// Removes the leading characters that pass the test, and returns them.
template <typename Test>
constexpr std::string_view take_while(std::string_view& text, Test test) {
    std::size_t length = 0;
    while (length < text.size() && test(text[length])) ++length;
    const std::string_view taken(text.data(), length);
    text.remove_prefix(length);
    return taken;
}

/// Removes the prefix if the text has it.
constexpr bool take(std::string_view& text, std::string_view prefix) {
    if (text.size() < prefix.size() || std::string_view(text.data(), prefix.size()) != prefix) return false;
    text.remove_prefix(prefix.size());
    return true;
}

constexpr std::string_view trimmed(std::string_view text) {
    take_while(text, is_blank);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace solverkit
