#pragma once

#include "solvers/chess-render-move/notation/pgn.hpp"
#include "solvers/chess-render-move/notation/pgn_repair.hpp"

namespace solverkit::chess {

/// Is given the tags and words of PGN's main line, decides where each game begins and ends, and tells the
/// visitor. It reads no text: the input only gives positions for messages.
class MainLine {
public:
    MainLine(const TextSource& input, PgnVisitor& visitor, const Letters& letters)
        : input_(input), visitor_(visitor), letters_(letters) {}

    [[nodiscard]] bool is_among_moves() const { return stage_ == Stage::moves; }
    [[nodiscard]] std::int64_t plies() const { return plies_; }
    [[nodiscard]] LastNumber last_number() const;
    /// Whether the word is other text, in a place where a game may have ended.
    [[nodiscard]] bool opens_heading(const Word& word) const;

    void see_word(const Word& word);
    void see_heading(std::string_view first_word, std::string_view text);
    void see_tag(const Tag& tag);
    void see_result(std::string_view written, std::string_view result);
    void see_blank_line();
    void finish();

    /// Whether the next move or number can only carry the game on. The two calls below are for that case.
    [[nodiscard]] bool is_mid_game() const {
        return stage_ == Stage::moves && !follows_blank_line_ && !follows_novelty_;
    }
    void add_move(std::string_view written, std::string_view spelling);
    void add_number(std::string_view written, MoveNumber number);

private:
    enum class Stage { between_games, tags, moves };

    /// A message that waits for the next word to show what it means.
    struct Doubt {
        TextPosition position;
        std::string text;
    };

    [[nodiscard]] bool follows_a_move() const { return plies_ > ply_of_last_number_; }
    void see_number(const Word& word);
    void see_move(const Word& word);
    void see_move_after_novelty(const Word& word);
    void skip_heading(const Doubt& heading);
    void refuse_heading();
    [[nodiscard]] bool opens_next_game(const Tag& tag) const;
    void open_game();
    void end_tags();
    void settle_doubts();
    void close_game();

    const TextSource& input_;
    PgnVisitor& visitor_;
    const Letters& letters_;
    Stage stage_ = Stage::between_games;
    PgnGame game_;  // Between games, the last one.
    std::int64_t plies_ = 0;
    bool follows_blank_line_ = false;  // Since the last tag or move.
    bool follows_novelty_ = false;     // The last word was a lone `N`.
    bool has_seen_a_heading_ = false;
    MoveNumber last_number_;
    std::int64_t ply_of_last_number_ = 0;
    std::string last_result_;
    std::optional<Doubt> lone_number_;  // Between games: it opens one if a move follows.
    std::optional<Doubt> heading_;      // In a game with no result yet: it is a bad move if the game goes on.
};

}  // namespace solverkit::chess
