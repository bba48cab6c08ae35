#include "solvers/chess-render-move/notation/pgn_lexer.hpp"

#include <array>

#include "common/ascii.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/typeset.hpp"

namespace solverkit::chess {
namespace {

constexpr int max_variation_depth = 10'000;
constexpr std::size_t max_word_bytes = 255;
/// How far a comment may run on past a line that looks like the next game's tag.
constexpr std::int64_t max_doubtful_lines = 1000;

/// What a byte can be. A word's traits are those of all its bytes, so one pass tells its sort.
enum Trait : std::uint8_t { ends_word = 1, not_digit = 2, not_ascii = 4 };

constexpr std::array<std::uint8_t, 256> byte_traits = [] {
    std::array<std::uint8_t, 256> traits{};
    for (std::size_t code = 0; code < traits.size(); ++code) {
        if (!is_digit(static_cast<char>(code)))
            traits[code] = code < 0x80 ? not_digit : not_digit | not_ascii;
    }
    for (const char c : std::string_view(" \t\v\f\x1a.,{}()[];$*"))
        traits[static_cast<unsigned char>(c)] = ends_word;
    return traits;
}();

constexpr unsigned traits_of(char c) { return byte_traits[static_cast<unsigned char>(c)]; }
constexpr bool is_in_word(char c) { return traits_of(c) != ends_word; }

bool is_result(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "1/2";
}

/// `!?`, `+/-` and the like, or nothing at all. `--` is the null move.
bool is_annotation(std::string_view word) {
    return word != "--" && word.find_first_not_of("+-=/!?#~") == std::string_view::npos;
}

class Lexer {
public:
    Lexer(TextSource& input, PgnVisitor& visitor) : input_(input), visitor_(visitor) {}

    void read() {
        while (visitor_.wants_more() && input_.next_line()) {
            rest_ = input_.line();
            if (take(rest_, "%")) continue;
            while (!rest_.empty()) is_in_word(rest_[0]) ? read_word() : read_sign();
            leave_line();
        }
        abandon_variation();
    }

private:
    void read_sign() {
        const std::string_view sign = rest_.substr(0, 1);
        if (sign[0] == '[' && (depth_ == 0 || opens_tag(rest_))) return read_tag();
        rest_.remove_prefix(1);
        switch (sign[0]) {
            case '{': return skip_comment(sign);
            case ';': rest_ = {}; return;
            case '$': take_while(rest_, is_digit); return;
            case '(': return open_variation(sign);
            case ')': return close_variation(sign);
            case '*': return depth_ == 0 ? visitor_.on_result() : void();
            case '}':
            case ']': return depth_ == 0 ? refuse(sign, "its opening bracket before it") : void();
            default: return;
        }
    }

    void read_word() {
        unsigned traits = 0;
        std::string_view word = take_while(rest_, [&](char c) {
            traits |= traits_of(c);
            return is_in_word(c);
        });
        const char next = rest_.empty() ? ' ' : rest_[0];
        if (next == ' ') take(rest_, " ");
        if (depth_ > 0) return;
        if (word.size() > max_word_bytes) return refuse(word, "a move, not a word of more than 255 bytes");
        // Four digits with no dot after them are a move in ICCF's notation.
        if ((traits & not_digit) == 0 && (next == '.' || word.size() < 4)) {
            take(rest_, ". ");
            return;
        }
        if (next == '.' && word.back() == 'e' && (take(rest_, ".p") || take(rest_, ". p")))
            word.remove_suffix(1);
        if (next == '(' && has_bracketed_promotion(word)) {
            word = {word.data(), word.size() + 3};
            rest_.remove_prefix(3);
        }
        if ((traits & not_ascii) == 0) return classify(word, word);
        classify(word, plain_spelling(word));
    }

    /// `e8(Q)`, which is no variation.
    [[nodiscard]] bool has_bracketed_promotion(std::string_view word) const {
        return (word.back() == '1' || word.back() == '8') && rest_.size() > 2 && is_letter(rest_[1]) &&
               rest_[2] == ')';
    }

    void classify(std::string_view written, std::string_view word) {
        if (word.empty() || word == "ep") return;
        if (is_letter(word[0])) return visitor_.on_move(written, word);
        if (is_result(word)) return visitor_.on_result();
        if (!is_annotation(word)) visitor_.on_move(written, word);
    }

    void read_tag() {
        abandon_variation();
        if (const std::optional<Tag> tag = take_tag(rest_)) return visitor_.on_tag(*tag);
        refuse(rest_, "a tag such as [Event \"name\"] on one line");
        rest_ = {};
    }

    void open_variation(std::string_view sign) {
        if (depth_ == 0) variation_ = sign;
        if (++depth_ > max_variation_depth) {
            throw InputError(input_.position_of(sign),
                             "found variations more than 10000 deep, expected fewer");
        }
    }

    void close_variation(std::string_view sign) {
        if (depth_ == 0) return refuse(sign, "its opening bracket before it");
        --depth_;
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
        rest_ = {};
        while (input_.next_line()) {
            const std::string_view line = input_.line();
            const std::size_t end = line.find('}');
            if (!tag_line && opens_tag(trimmed(line))) {
                tag_line = input_.line_number();
                input_.hold();
            }
            if (tag_line && (line.find('{') < end || input_.line_number() - *tag_line > max_doubtful_lines))
                break;
            if (end == std::string_view::npos) continue;
            rest_ = line.substr(end + 1);
            input_.release();
            return true;
        }
        if (tag_line) input_.rewind();
        input_.release();
        return false;
    }

    void refuse(std::string_view found, const std::string& expected) {
        visitor_.on_fault(input_.position_of(found), "found " + quote(found) + ", expected " + expected);
    }

    TextSource& input_;
    PgnVisitor& visitor_;
    std::string_view rest_;
    int depth_ = 0;
    // The outermost open variation: its bracket while that is on the current line, and then its position.
    std::string_view variation_;
    TextPosition variation_position_;
};

}  // namespace

void read_pgn(TextSource& input, PgnVisitor& visitor) { Lexer(input, visitor).read(); }

bool opens_pgn(std::string_view line) {
    line = trimmed(line);
    if (take(line, "[") || take(line, "{") || take(line, "%") || take(line, ";")) return true;
    return !take_while(line, is_digit).empty() && (take(line, ".") || take(line, "…"));
}

}  // namespace solverkit::chess
