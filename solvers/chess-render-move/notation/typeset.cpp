#include "solvers/chess-render-move/notation/typeset.hpp"

#include "common/ascii.hpp"
#include "common/io/encoding.hpp"

namespace solverkit::chess {
namespace {

constexpr char32_t white_king = 0x2654;

/// The codes below 0xa0 are those of Windows-1252, which files that claim Latin-1 really use.
constexpr bool is_ellipsis(char32_t code) { return code == 0x2026 || code == 0x85; }
constexpr bool is_dash(char32_t code) {
    return (code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x96;
}

/// `±`, `†`, `‼`, arrows, mathematical and geometric signs, and the selectors that choose a figurine's look.
constexpr bool is_annotation_sign(char32_t code) {
    return code == 0xb1 || code == 0x2020 || code == 0x2021 || code == 0x203c ||
           (code >= 0x2047 && code <= 0x2049) || (code >= 0x2190 && code <= 0x2bff) || code == 0xfe0e ||
           code == 0xfe0f;
}

}  // namespace

std::string plain_spelling(std::string_view word) {
    std::string plain;
    while (!word.empty()) {
        const Character next = first_character(word);
        word.remove_prefix(next.bytes.size());
        if (next.code >= white_king && next.code < white_king + 12) {
            plain += "KQRBNP"[(next.code - white_king) % 6];
        } else if (next.code == 0xbd) {
            plain += "1/2";
        } else if (next.code == 0xd7) {
            plain += 'x';
        } else if (is_dash(next.code)) {
            plain += '-';
        } else if (is_ellipsis(next.code) && std::all_of(plain.begin(), plain.end(), is_digit)) {
            plain.clear();
        } else if (!is_annotation_sign(next.code)) {
            plain += next.bytes;
        }
    }
    return plain;
}

}  // namespace solverkit::chess
