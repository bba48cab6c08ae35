#include "solvers/chess-render-move/notation/pgn.hpp"

#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/main_line.hpp"

namespace solverkit::chess {
namespace {

constexpr int max_variation_depth = 10'000;
constexpr int max_tag_lines = 100;
/// How far a comment may run on past a line that looks like the next game's tag.
constexpr std::int64_t max_doubtful_lines = 1000;

/// Whether the line is blank, or ends in a result.
bool may_end_a_game(std::string_view line) {
    const auto take_ending = [&line](std::string_view ending) {
        if (line.size() < ending.size() || line.substr(line.size() - ending.size()) != ending) return false;
        line = trimmed(line.substr(0, line.size() - ending.size()));
        return true;
    };
    if (line.empty() || take_ending("*") || take_ending("1/2") || take_ending("½")) return true;
    if (take_ending("0")) return take_ending("-") && take_ending("1");
    return take_ending("1") && take_ending("-") && take_ending("0");
}

/// Reads PGN's brackets: tags, comments and variations. The words outside them go to the main line.
class Lexer {
public:
    Lexer(TextSource& input, PgnVisitor& visitor, const Letters& letters)
        : input_(input), visitor_(visitor), letters_(letters), main_line_(input, visitor, letters) {}

    void read() {
        bool follows_an_end = false;
        while (visitor_.wants_more() && input_.next_line()) {
            rest_ = trimmed(input_.line());
            // Up to then, a variation may rightly open with `1.`.
            const bool is_past_first_move = main_line_.plies() > 2;
            if (depth_ > 0 && follows_an_end && is_past_first_move && opens_first_move(rest_))
                warn_of_swallowed_game("variation", input_.line_number());
            if (rest_.empty() && depth_ == 0) main_line_.see_blank_line();
            if (input_.line().substr(0, 1) == "%") continue;
            while (!rest_.empty()) is_in_word(rest_[0]) ? read_words() : read_sign();
            follows_an_end = depth_ > 0 && may_end_a_game(trimmed(input_.line()));
            leave_line();
        }
        abandon_variation();
        main_line_.finish();
    }

private:
    void read_words() {
        if (depth_ > 0) return void(take_while(rest_, is_in_word));
        if (main_line_.is_mid_game() && letters_.are_english()) read_usual_words();
        if (!rest_.empty() && is_in_word(rest_[0])) read_any_word();
    }

    [[gnu::flatten]] void read_usual_words() {
        std::string_view rest = rest_;  // A copy, which can stay in registers.
        while (!rest.empty()) {
            if (is_digit(rest[0])) {
                const std::string_view start = rest;
                const std::optional<MoveNumber> number = take_usual_number(rest);
                if (!number) break;
                main_line_.add_number(text_between(start, rest), *number);
            }
            const std::string_view move = take_usual_move(rest);
            if (move.empty()) break;
            main_line_.add_move(move, move);
        }
        rest_ = rest;
    }

    [[gnu::noinline]] void read_any_word() {
        if (const std::optional<Word> result = take_spaced_result(input_, rest_))
            return main_line_.see_word(*result);
        if (const std::optional<Word> move = take_pair_of_squares(rest_, letters_, main_line_.last_number()))
            return main_line_.see_word(*move);
        const Word word = take_word(rest_, letters_);
        if (word.type == Word::Type::unknown) {
            const std::vector<Word> parts = take_glued_words(word, rest_, main_line_.last_number());
            for (const Word& part : parts) main_line_.see_word(part);
            if (!parts.empty()) return;
        }
        if (!main_line_.opens_heading(word)) return main_line_.see_word(word);
        main_line_.see_heading(word.written, take_heading(word.written, rest_));
    }

    void read_sign() {
        const std::string_view sign = rest_.substr(0, 1);
        if (sign[0] == '[' && (depth_ == 0 || opens_tag(rest_))) return read_tag();
        rest_.remove_prefix(1);
        switch (sign[0]) {
            case '{': return skip_comment(sign);
            case ';': rest_ = {}; return;
            case '$': take_while(rest_, is_digit); return;
            case '(': return open_variation(sign);
            case ')': return depth_ == 0 ? warn_of_stray(sign) : void(--depth_);
            case '*': return depth_ == 0 ? main_line_.see_result(sign, sign) : void();
            case '}':
            case ']': return depth_ == 0 ? warn_of_stray(sign) : void();
            default: return;
        }
    }

    void read_tag() {
        abandon_variation();
        if (const std::optional<Tag> tag = take_tag(rest_)) return main_line_.see_tag(*tag);
        if (read_tag_over_lines()) return;
        const std::string_view text = rest_;
        const bool may_be_tag = !main_line_.is_among_moves() || text.data() == trimmed(input_.line()).data();
        if (const std::optional<Tag> tag = may_be_tag ? take_damaged_tag(rest_) : std::nullopt) {
            main_line_.see_tag(*tag);
            return visitor_.on_warning(input_.position_of(text),
                                       "the tag " + quote(tag->name) +
                                           " lacks a quote or a bracket, and is read as " +
                                           quote(tag->value));
        }
        visitor_.on_fault(input_.position_of(text), mismatch(text, "a tag such as [Event \"name\"]"));
        rest_ = {};
    }

    /// Joins lines until the tag closes. If a blank line, a `[` or a first move comes sooner, it goes back.
    bool read_tag_over_lines() {
        if (rest_.back() == ']' || input_.line_number() == line_of_failed_join_) return false;
        std::string joined(rest_);
        const std::size_t unread = rest_.size();
        input_.hold();
        for (int count = 1; count < max_tag_lines && input_.next_line(); ++count) {
            const std::string_view line = trimmed(input_.line());
            if (line.empty() || line.find('[') != std::string_view::npos || opens_first_move(line) ||
                joined.size() > Tags::max_bytes)
                break;
            std::string_view rest = joined.append(" ").append(line);
            if (const std::optional<Tag> tag = take_tag(rest); tag && rest.size() <= line.size()) {
                input_.release();
                rest_ = line.substr(line.size() - rest.size());
                main_line_.see_tag(*tag);
                return true;
            }
        }
        rest_ = return_to_held_line(input_, unread);
        line_of_failed_join_ = input_.line_number();
        return false;
    }

    void open_variation(std::string_view sign) {
        if (depth_ == 0) variation_ = sign;
        if (++depth_ > max_variation_depth) {
            throw InputError(input_.position_of(sign),
                             "found variations more than 10000 deep, expected fewer");
        }
    }

    /// The line's text is about to go, so a variation that is still open keeps its position instead.
    void leave_line() {
        if (depth_ > 0 && !variation_.empty()) variation_position_ = input_.position_of(variation_);
        variation_ = {};
    }

    void abandon_variation() {
        if (depth_ == 0) return;
        depth_ = 0;
        visitor_.on_fault(variation_.empty() ? variation_position_ : input_.position_of(variation_),
                          "found a variation that is never closed, expected ')'");
    }

    void skip_comment(std::string_view sign) {
        if (const std::size_t end = rest_.find('}'); end != std::string_view::npos)
            return rest_.remove_prefix(end + 1);
        leave_line();
        const TextPosition start = input_.position_of(sign);
        if (!find_end_of_long_comment()) {
            depth_ = 0;
            visitor_.on_fault(start, "found a comment that is never closed, expected '}'");
        }
    }

    /// A comment may quote a tag. But if another comment opens before it closes, that tag began the next
    /// game, and reading goes back to it: one missing brace must not swallow games.
    bool find_end_of_long_comment() {
        std::optional<std::int64_t> tag_line;
        std::optional<std::int64_t> game_line;  // The first that looks like the start of a game.
        bool follows_an_end = may_end_a_game(rest_) && !rest_.empty();
        rest_ = {};
        while (input_.next_line()) {
            const std::string_view line = trimmed(input_.line());
            const std::size_t end = line.find('}');
            if (!tag_line && opens_tag(line)) {
                tag_line = input_.line_number();
                input_.hold();
            }
            if (!game_line && (tag_line || (follows_an_end && opens_first_move(line))))
                game_line = input_.line_number();
            follows_an_end = may_end_a_game(line);
            if (tag_line && (line.find('{') < end || input_.line_number() - *tag_line > max_doubtful_lines))
                break;
            if (end == std::string_view::npos) continue;
            rest_ = line.substr(end + 1);
            input_.release();
            if (game_line) warn_of_swallowed_game("comment", *game_line);
            return true;
        }
        if (tag_line) input_.rewind();
        input_.release();
        return false;
    }

    void warn_of_swallowed_game(const std::string& what, std::int64_t line) {
        visitor_.on_warning({line, 1},
                            "this line looks like the start of a game, but is skipped as part of a " + what);
    }

    void warn_of_stray(std::string_view sign) {
        if (std::exchange(line_of_last_stray_, input_.line_number()) == input_.line_number()) return;
        visitor_.on_warning(input_.position_of(sign), quote(sign) + " closes nothing, and is skipped");
    }

    TextSource& input_;
    PgnVisitor& visitor_;
    const Letters& letters_;
    MainLine main_line_;
    std::string_view rest_;
    int depth_ = 0;
    // The outermost open variation: its bracket while that is on the current line, and then its position.
    std::string_view variation_;
    TextPosition variation_position_;
    std::int64_t line_of_last_stray_ = 0;
    std::int64_t line_of_failed_join_ = 0;
};

}  // namespace

void read_pgn(TextSource& input, PgnVisitor& visitor, const Letters& letters) {
    Lexer(input, visitor, letters).read();
}

}  // namespace solverkit::chess
