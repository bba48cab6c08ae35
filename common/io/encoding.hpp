#pragma once

#include <string>
#include <string_view>

#include "common/io/bytes.hpp"

namespace solverkit {

struct Character {
    char32_t code;
    std::string_view bytes;
    bool is_utf8;
};

/// A byte that starts no valid sequence is read as Latin-1.
Character first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

/// Turns UTF-16 that opens with a byte order mark into UTF-8, and passes anything else through.
/// A broken UTF-16 character becomes U+FFFD, which the parser above then reports with its position.
class Decoder final : public ByteSource {
public:
    explicit Decoder(ByteSource& bytes) : bytes_(bytes) {}

    std::size_t read(char* into, std::size_t capacity) override;

private:
    enum class Encoding { unknown, eight_bit, utf16_little, utf16_big };

    void detect_encoding();
    void fetch();
    std::string decode_utf16(std::size_t capacity);

    ByteSource& bytes_;
    Encoding encoding_ = Encoding::unknown;
    std::string undecoded_;
    bool ended_ = false;
};

}  // namespace solverkit
