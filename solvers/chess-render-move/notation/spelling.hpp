#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace solverkit::chess {

/// A typeset word of movetext in ASCII: figurines become letters, `½` becomes `1/2`, dashes and `×` become
/// `-` and `x`. A move number before `…` and evaluation signs such as `±` are dropped. Anything else stays.
std::string plain_spelling(std::string_view word);

/// The letters that SAN uses for king, queen, rook, bishop and knight in some language.
class Letters {
public:
    /// English.
    Letters() = default;

    /// Five characters, or six of which the king has two, as Russian's `Кр`. None unless they differ from
    /// each other and from the files, digits and signs of SAN.
    static std::optional<Letters> parse(std::string_view text);

    [[nodiscard]] bool are_english() const { return letters_[0].empty(); }

    /// The word in ASCII, as plain_spelling() gives it, with English letters for these. An English letter
    /// that is not among them spoils the word: it may mean anything. With Cyrillic letters, the Cyrillic
    /// twins of `a`, `c`, `e` and `x` stand for those.
    [[nodiscard]] std::string spell(std::string_view word) const;

private:
    std::array<std::string, 5> letters_;
    bool are_cyrillic_ = false;
};

}  // namespace solverkit::chess
