#include "common/io/quote.hpp"

#include <array>
#include <cstdio>

#include "common/io/encoding.hpp"

namespace solverkit {
namespace {

/// Controls, odd spaces, and the marks that hide or reorder the text around them.
bool is_invisible(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    return code < ' ' || within(0x7f, 0xa0) || code == 0xad || code == 0x61c || within(0x2000, 0x200f) ||
           within(0x2028, 0x202f) || within(0x205f, 0x206f) || code == 0x3000 || code == 0xfeff ||
           within(0xfffe, 0xffff) || code >= 0xe0000;
}

std::string formatted(const char* format, char32_t code) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), format, unsigned{code});
    return text.data();
}

constexpr int most_quoted_characters = 24;

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const Character next = first_character(text);
        text.remove_prefix(next.bytes.size());
        if (next.is_utf8 && !is_invisible(next.code)) {
            safe += next.bytes;
        } else {
            safe += formatted(next.bytes.size() == 1 ? "\\x%02x" : "\\u{%x}", next.code);
        }
    }
    return safe;
}

std::string quote(std::string_view text) {
    std::size_t length = 0;
    for (int count = 0; count < most_quoted_characters && length < text.size(); ++count) {
        length += first_character(text.substr(length)).bytes.size();
    }
    return '\'' + escaped(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

std::string code_point_note(std::string_view text) {
    while (!text.empty()) {
        const Character next = first_character(text);
        text.remove_prefix(next.bytes.size());
        if (next.bytes.size() > 1) return " (" + quote(next.bytes) + formatted(" is U+%04X)", next.code);
    }
    return {};
}

}  // namespace solverkit
