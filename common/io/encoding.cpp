#include "common/io/encoding.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <locale>

namespace solverkit {
namespace {

/// The standard library's conversion between UTF-8 and UTF-16 or UTF-32.
template <typename Unit>
const auto& utf8_codec() {
    static const auto& codec =
        std::use_facet<std::codecvt<Unit, char, std::mbstate_t>>(std::locale::classic());
    return codec;
}

/// Appends the whole characters that open `units`, up to a broken one or `room` bytes. Removes them from
/// `units`.
template <typename Unit>
void append_whole_characters(std::string& text, std::basic_string_view<Unit>& units, std::size_t room) {
    const std::size_t start = text.size();
    text.resize(start + room);
    std::mbstate_t state{};
    const Unit* unread = nullptr;
    char* end = nullptr;
    utf8_codec<Unit>().out(state, units.data(), units.data() + units.size(), unread, &text[start],
                           text.data() + text.size(), end);
    text.resize(static_cast<std::size_t>(end - text.data()));
    units.remove_prefix(static_cast<std::size_t>(unread - units.data()));
}

constexpr char16_t replacement = 0xfffd;

}  // namespace

Character first_character(std::string_view text) {
    assert(!text.empty());
    const auto lead = static_cast<unsigned char>(text[0]);
    const Character lone_byte{lead, text.substr(0, 1), lead < 0x80};
    if (lone_byte.is_utf8) return lone_byte;

    std::mbstate_t state{};
    const char* end = nullptr;
    char32_t code = 0;
    char32_t* decoded = nullptr;
    utf8_codec<char32_t>().in(state, text.data(), text.data() + text.size(), end, &code, &code + 1, decoded);
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (decoded == &code || is_surrogate) return lone_byte;
    return {code, text.substr(0, static_cast<std::size_t>(end - text.data())), true};
}

void append_utf8(std::string& text, char32_t code) {
    std::u32string_view one(&code, 1);
    append_whole_characters(text, one, 4);
}

std::size_t Decoder::read(char* into, std::size_t capacity) {
    assert(capacity >= 16);
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ == Encoding::eight_bit) {
        if (undecoded_.empty()) return ended_ ? 0 : bytes_.read(into, capacity);
        const std::size_t count = undecoded_.copy(into, capacity);
        undecoded_.erase(0, count);
        return count;
    }
    for (;; fetch()) {
        const std::string text = decode_utf16(capacity);
        if (!text.empty() || ended_) return text.copy(into, capacity);
    }
}

void Decoder::detect_encoding() {
    fetch();
    if (undecoded_ == "\xff" || undecoded_ == "\xfe") fetch();
    const std::string mark = undecoded_.substr(0, 2);
    encoding_ = Encoding::eight_bit;
    if (mark == "\xff\xfe") encoding_ = Encoding::utf16_little;
    if (mark == "\xfe\xff") encoding_ = Encoding::utf16_big;
}

void Decoder::fetch() {
    std::array<char, 4096> block{};
    const std::size_t count = bytes_.read(block.data(), block.size());
    undecoded_.append(block.data(), count);
    ended_ = count == 0;
}

std::string Decoder::decode_utf16(std::size_t capacity) {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(undecoded_[at]); };
    std::u16string units;
    for (std::size_t at = 0; at + 1 < undecoded_.size(); at += 2) {
        units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
    }
    if (ended_ && undecoded_.size() % 2 != 0) units += replacement;

    std::string text;
    std::u16string_view rest = units;
    append_whole_characters(text, rest, std::min(capacity, 4 * units.size()));
    // One unit that is left over may be half of a character whose other half is still to come.
    if (text.empty() && rest.size() > (ended_ ? 0 : 1)) {
        append_utf8(text, replacement);
        rest.remove_prefix(1);
    }
    undecoded_.erase(0, 2 * (units.size() - rest.size()));
    return text;
}

}  // namespace solverkit
