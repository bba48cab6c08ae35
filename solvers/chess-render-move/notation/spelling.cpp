#include "solvers/chess-render-move/notation/spelling.hpp"

#include <vector>

#include "common/ascii.hpp"
#include "common/io/encoding.hpp"

namespace solverkit::chess {
namespace {

constexpr char32_t white_king = 0x2654;
/// The figurines follow the white king in this order.
constexpr std::string_view figurine_letters = "KQRBNPKQRBNP";
constexpr char32_t one_half = 0xbd;
constexpr char32_t multiplication_sign = 0xd7;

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

constexpr bool is_cyrillic(char32_t code) { return code >= 0x400 && code < 0x500; }

/// Removes a Cyrillic letter that looks like a file or like the sign of a capture, and returns that. Or else
/// 0.
char take_cyrillic_twin(std::string_view& word) {
    constexpr std::array<std::pair<std::string_view, char>, 4> twins{
        {{"а", 'a'}, {"с", 'c'}, {"е", 'e'}, {"х", 'x'}}};
    for (const auto& [cyrillic, latin] : twins) {
        if (take(word, cyrillic)) return latin;
    }
    return 0;
}

}  // namespace

std::string plain_spelling(std::string_view word) {
    if (std::none_of(word.begin(), word.end(), [](char c) { return (c & 0x80) != 0; }))
        return std::string(word);
    std::string plain;
    while (!word.empty()) {
        const Character next = first_character(word);
        word.remove_prefix(next.bytes.size());
        if (next.code >= white_king && next.code < white_king + figurine_letters.size()) {
            plain += figurine_letters[next.code - white_king];
        } else if (next.code == one_half) {
            plain += "1/2";
        } else if (next.code == multiplication_sign) {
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

std::optional<Letters> Letters::parse(std::string_view text) {
    std::vector<std::string> given;
    while (!text.empty()) {
        const Character next = first_character(text);
        given.emplace_back(next.bytes);
        text.remove_prefix(next.bytes.size());
        if (!next.is_utf8) return std::nullopt;
    }
    if (given.size() == 6) {
        given[0] += given[1];
        given.erase(given.begin() + 1);
    }
    if (given.size() != 5) return std::nullopt;
    Letters letters;
    for (std::size_t kind = 0; kind < given.size(); ++kind) {
        const char first = given[kind][0];
        const bool is_capital_or_foreign = (first >= 'A' && first <= 'Z') || (first & 0x80) != 0;
        if (!is_capital_or_foreign || std::count(given.begin(), given.end(), given[kind]) > 1)
            return std::nullopt;
        letters.letters_[kind] = given[kind];
        if (is_cyrillic(first_character(given[kind]).code)) letters.are_cyrillic_ = true;
    }
    return letters;
}

std::string Letters::spell(std::string_view word) const {
    // Where `O` is a piece's letter, a file, a rank or an `x` follows it.
    const auto may_follow_a_piece = [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c); };
    const bool is_castling = word.size() > 1 && word[0] == 'O' && !may_follow_a_piece(word[1]);
    if (are_english() || is_castling) return plain_spelling(word);
    std::string english;
    while (!word.empty()) {
        std::size_t kind = 0;
        while (kind < letters_.size() && !take(word, letters_[kind])) ++kind;
        if (kind < letters_.size()) {
            english += "KQRBN"[kind];
            continue;
        }
        if (const char twin = are_cyrillic_ ? take_cyrillic_twin(word) : '\0') {
            english += twin;
            continue;
        }
        const bool is_other_piece =
            std::string_view(english.empty() ? "KQRBNkqrn" : "KQRBN").find(word[0]) != std::string_view::npos;
        english += is_other_piece ? '_' : word[0];
        word.remove_prefix(1);
    }
    return plain_spelling(english);
}

}  // namespace solverkit::chess
