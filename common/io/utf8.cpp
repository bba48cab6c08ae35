#include "common/io/utf8.hpp"

#include <array>

namespace solverkit {
namespace {

constexpr std::array<char32_t, 5> least_code_of_length{0, 0, 0x80, 0x800, 0x10000};

}  // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const Character lone_byte{lead, text.substr(0, 1), lead < 0x80};
    if (lead < 0xc2 || lead > 0xf4) return lone_byte;

    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (text.size() < length) return lone_byte;
    char32_t code = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80) return lone_byte;
        code = code << 6 | static_cast<char32_t>(byte & 0x3f);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_code_of_length[length] || is_surrogate || code > 0x10ffff) return lone_byte;
    return {code, text.substr(0, length), true};
}

void append_utf8(std::string& text, char32_t code) {
    std::size_t length = 4;
    while (code < least_code_of_length[length]) --length;
    const char32_t lead_mark = length == 1 ? 0 : 0xf00U >> length;
    text += static_cast<char>(lead_mark | code >> (6 * (length - 1)));
    while (--length > 0) text += static_cast<char>(0x80 | ((code >> (6 * (length - 1))) & 0x3f));
}

}  // namespace solverkit
