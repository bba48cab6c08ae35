#pragma once

#include "common/ascii.hpp"
#include "solvers/chess-render-move/notation/pgn.hpp"

namespace solverkit::chess {

/// Sorts the words of PGN's main line into moves, numbers, results and headings, decides where each game
/// begins and ends, and tells the visitor. Each `take_` function is given the unread end of the current line.
class MainLine {
public:
    MainLine(TextSource& input, PgnVisitor& visitor, const Letters& letters)
        : input_(input), later_lines_(&input), visitor_(visitor), letters_(letters) {}

    /// It never leaves the current line, so a result must stand on one.
    MainLine(const TextSource& input, PgnVisitor& visitor, const Letters& letters)
        : input_(input), visitor_(visitor), letters_(letters) {}

    [[nodiscard]] bool is_among_moves() const { return stage_ == Stage::moves; }
    [[nodiscard]] std::int64_t plies() const { return plies_; }

    /// Takes one word or more. A result may run on to a later line, and `rest` is then the end of that one.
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

    bool take_usual_word(std::string_view& rest);
    bool take_usual_number(std::string_view digits, std::string_view& rest);
    bool take_spaced_result(std::string_view& word, std::string_view& rest);
    bool take_end_of_result(std::string joined, std::string_view& rest);
    void take_digits(std::string_view digits, std::string_view& rest);
    bool take_pair_of_squares(std::string_view from, std::string_view& rest);
    void take_unusual_word(std::string_view word, std::string_view& rest);
    bool take_glued_words(std::string_view written, std::string_view word, std::string_view& rest);
    void take_number(std::string_view written, std::string_view digits, std::string_view& rest);
    void take_heading(std::string_view word, std::string_view& rest);
    void see_number(std::string_view written, std::int64_t number, int dots);
    void skip_heading(const Doubt& heading);
    void refuse_heading();
    void see_move(std::string_view written, std::string_view spelling);
    void see_word_after_novelty(std::string_view written, std::string_view spelling);
    [[nodiscard]] bool opens_next_game(const Tag& tag) const;
    void open_game();
    void end_tags();
    void settle_doubts();
    void close_game();

    const TextSource& input_;
    TextSource* later_lines_ = nullptr;  // The same, if we may read on in it.
    PgnVisitor& visitor_;
    const Letters& letters_;
    Stage stage_ = Stage::between_games;
    PgnGame game_;  // Between games, the last one.
    std::int64_t plies_ = 0;
    bool follows_blank_line_ = false;  // Since the last tag or move.
    bool follows_novelty_ = false;     // The last word was a lone `N`.
    bool has_seen_a_heading_ = false;
    std::int64_t last_number_ = 0;
    std::int64_t ply_of_last_number_ = 0;
    std::int64_t ply_of_next_number_ = 0;
    bool numbers_have_dots_ = false;
    std::string last_result_;
    std::optional<Doubt> lone_number_;  // Between games: it opens one if a move follows.
    std::optional<Doubt> heading_;      // In a game with no result yet: it is a bad move if the game goes on.
};

enum class PgnByte : std::uint8_t { ascii, other, ends_word };

inline constexpr std::array<PgnByte, 256> pgn_bytes = [] {
    std::array<PgnByte, 256> bytes{};
    for (std::size_t code = 0x80; code < bytes.size(); ++code) bytes[code] = PgnByte::other;
    for (const char c : std::string_view(" \t\v\f\x1a.,{}()[];$*"))
        bytes[static_cast<unsigned char>(c)] = PgnByte::ends_word;
    return bytes;
}();

constexpr bool is_in_word(char c) { return pgn_bytes[static_cast<unsigned char>(c)] != PgnByte::ends_word; }

/// Whether the text opens with `1.`, and not with `1...`.
bool opens_first_move(std::string_view text);

/// Makes the held line the current one again, and gives that many bytes from the end of its text.
std::string_view return_to_held_line(TextSource& input, std::size_t unread);

}  // namespace solverkit::chess
