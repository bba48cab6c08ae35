#pragma once

#include <string>
#include <string_view>

namespace solverkit {

struct Character {
    char32_t code;
    std::string_view bytes;
    bool is_utf8;
};

/// Requires text that is not empty. A byte that starts no valid sequence is read as Latin-1.
Character first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

}  // namespace solverkit
