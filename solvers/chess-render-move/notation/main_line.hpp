#pragma once

#include "common/ascii.hpp"
#include "solvers/chess-render-move/notation/pgn.hpp"

namespace solverkit::chess {

/// Sorts the words of PGN's main line into moves, numbers, results and headings, and tells the visitor.
/// Each `take_` function is given the unread end of the current line.
class MainLine {
public:
    MainLine(const TextSource& input, PgnVisitor& visitor, const Letters& letters)
        : input_(input), visitor_(visitor), letters_(letters) {}

    [[nodiscard]] bool is_among_moves() const { return stage_ == Stage::moves; }
    [[nodiscard]] std::int64_t plies() const { return plies_; }

    void take_word(std::string_view& rest);
    void see_tag(const Tag& tag);
    void see_result(std::string_view written, std::string_view result);
    void see_blank_line();
    void finish();

private:
    enum class Stage { between_games, tags, moves };

    /// A message that waits for the next word to show what it means.
    struct Doubt {
        TextPosition position;
        std::string text;
    };

    void take_digits(std::string_view digits, std::string_view& rest);
    bool take_pair_of_squares(std::string_view from, std::string_view& rest);
    void take_unusual_word(std::string_view word, std::string_view& rest);
    bool take_glued_words(std::string_view written, std::string_view word, std::string_view& rest);
    void take_number(std::string_view written, std::string_view digits, std::string_view& rest);
    void take_heading(std::string_view word, std::string_view& rest);
    void refuse_heading();
    void see_move(std::string_view written, std::string_view spelling);
    void leave_game();

    const TextSource& input_;
    PgnVisitor& visitor_;
    const Letters& letters_;
    Stage stage_ = Stage::between_games;
    std::int64_t plies_ = 0;
    bool follows_blank_line_ = false;
    bool has_seen_a_game_ = false;
    bool has_seen_a_heading_ = false;
    std::int64_t last_number_ = 0;
    std::int64_t ply_of_next_number_ = 0;
    bool numbers_have_dots_ = false;
    std::string last_result_;
    std::optional<Doubt> lone_number_;  // Between games: it opens one if a move follows.
    std::optional<Doubt> heading_;      // In a game with no result yet: it is a bad move if the game goes on.
};

/// What a byte of PGN can be. A word's traits are those of all its bytes, so one pass tells its sort.
enum PgnTrait : std::uint8_t { ends_word = 1, not_digit = 2, not_ascii = 4 };

inline constexpr std::array<std::uint8_t, 256> pgn_traits = [] {
    std::array<std::uint8_t, 256> traits{};
    for (std::size_t code = 0; code < traits.size(); ++code) {
        if (!is_digit(static_cast<char>(code)))
            traits[code] = code < 0x80 ? not_digit : not_digit | not_ascii;
    }
    for (const char c : std::string_view(" \t\v\f\x1a.,{}()[];$*"))
        traits[static_cast<unsigned char>(c)] = ends_word;
    return traits;
}();

constexpr bool is_in_word(char c) { return pgn_traits[static_cast<unsigned char>(c)] != ends_word; }

/// Whether the text opens with `1.`, and not with `1...`.
bool opens_first_move(std::string_view text);

}  // namespace solverkit::chess
