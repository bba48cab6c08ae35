#include "common/io/decoder.hpp"

#include <array>

#include "common/io/utf8.hpp"

namespace solverkit {

std::size_t Decoder::read(char* into, std::size_t capacity) {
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
    constexpr char32_t replacement = 0xfffd;
    const std::size_t high_byte = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 2 > undecoded_.size()) return replacement;
        return static_cast<unsigned char>(undecoded_[at + high_byte]) * 256U +
               static_cast<unsigned char>(undecoded_[at + 1 - high_byte]);
    };

    std::string text;
    std::size_t at = 0;
    while (at < undecoded_.size() && text.size() + 4 <= capacity) {
        char32_t code = unit_at(at);
        const bool opens_pair = (code & 0xfc00) == 0xd800;
        if (!ended_ && at + (opens_pair ? 4 : 2) > undecoded_.size()) break;
        at += 2;
        if (opens_pair && (unit_at(at) & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
            at += 2;
        } else if ((code & 0xf800) == 0xd800) {
            code = replacement;
        }
        append_utf8(text, code);
    }
    undecoded_.erase(0, at);
    return text;
}

}  // namespace solverkit
