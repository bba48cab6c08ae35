#include "common/io/quote.hpp"

#include "common/io/utf8.hpp"

namespace solverkit {
namespace {

/// Controls, odd spaces, and the marks that hide or reorder the text around them.
bool is_invisible(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    return code < ' ' || within(0x7f, 0xa0) || code == 0xad || code == 0x61c || within(0x2000, 0x200f) ||
           within(0x2028, 0x202f) || within(0x205f, 0x206f) || code == 0x3000 || code == 0xfeff ||
           code >= 0xe0000;
}

std::string hexadecimal(char32_t code) {
    std::string digits;
    for (; code != 0 || digits.size() < 2; code /= 16) digits.insert(0, 1, "0123456789abcdef"[code % 16]);
    return digits;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const Character next = first_character(text);
        text.remove_prefix(next.bytes.size());
        if (next.is_utf8 && !is_invisible(next.code)) {
            safe += next.bytes;
        } else if (next.bytes.size() == 1) {
            safe += "\\x" + hexadecimal(next.code);
        } else {
            safe += "\\u{" + hexadecimal(next.code) + '}';
        }
    }
    return safe;
}

std::string quote(std::string_view text) {
    constexpr int most_characters = 24;
    std::size_t length = 0;
    for (int count = 0; count < most_characters && length < text.size(); ++count) {
        length += first_character(text.substr(length)).bytes.size();
    }
    return '\'' + escaped(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

}  // namespace solverkit
