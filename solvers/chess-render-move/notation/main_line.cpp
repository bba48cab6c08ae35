#include "solvers/chess-render-move/notation/main_line.hpp"

#include <charconv>
#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

constexpr std::size_t max_word_bytes = 255;

bool is_result(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "1/2";
}
bool is_move(std::string_view word) { return parse_san(word, Color::white) || is_null_move(word); }

/// `!?`, `+/-` and the like, or nothing at all.
bool is_annotation(std::string_view word) {
    return word.find_first_not_of("+-=/!?#~") == std::string_view::npos && !is_null_move(word);
}

/// Removes the dots after a move number and the blanks among them, and counts the dots.
int take_dots(std::string_view& rest) {
    for (int dots = 0;; take_while(rest, is_blank)) {
        if (take(rest, ".")) {
            ++dots;
        } else if (take(rest, "…") || take(rest, "\x85")) {
            dots += 3;
        } else if (rest.empty() || !is_blank(rest[0])) {
            return dots;
        }
    }
}

/// `e8(Q)`, which is no variation.
bool has_bracketed_promotion(std::string_view word, std::string_view rest) {
    return (word.back() == '1' || word.back() == '8') && rest.size() > 2 && rest[0] == '(' &&
           is_letter(rest[1]) && rest[2] == ')';
}

}  // namespace

bool opens_first_move(std::string_view text) { return take(text, "1") && take_dots(text) == 1; }

[[gnu::flatten]] void MainLine::take_word(std::string_view& rest) {
    const bool is_mid_game = stage_ == Stage::moves && !follows_blank_line_ && letters_.are_english();
    std::string_view unread = rest;  // A copy, which can stay in registers.
    while (is_mid_game && take_usual_word(unread)) continue;
    rest = unread;
    const std::string_view word = take_while(rest, is_in_word);
    if (word.empty()) return;
    std::all_of(word.begin(), word.end(), is_digit) ? take_digits(word, rest) : take_unusual_word(word, rest);
}

/// Nearly every word is a move number, or a short move that ends in its square or a `+`, and then a space.
bool MainLine::take_usual_word(std::string_view& rest) {
    std::string_view after = rest;
    const std::string_view word =
        take_while(after, [](char c) { return pgn_bytes[static_cast<unsigned char>(c)] == PgnByte::ascii; });
    if (word.empty()) return false;
    if (is_digit(word[0])) {
        std::int64_t number = 0;
        for (const char c : word.substr(0, 4)) number = is_digit(c) ? 10 * number + (c - '0') : 1000;
        if (number >= 1000 || word[0] == '0' || !take(after, ". ") || after.empty() || !is_letter(after[0]))
            return false;
        see_number(word, number, 1);
    } else {
        const std::size_t file = word.size() - (word.back() == '+' ? 3 : 2);
        if (file > 3 || !is_file_letter(word[file]) || !is_rank_digit(word[file + 1]) ||
            !(after.empty() || take(after, " ")))
            return false;
        ++plies_;
        visitor_.on_move(word, word);
    }
    rest = after;
    return true;
}

[[gnu::noinline]] void MainLine::take_digits(std::string_view digits, std::string_view& rest) {
    const bool has_dot = !rest.empty() && rest[0] == '.';
    if (digits.size() > 4 || (!has_dot && digits.size() == 4) || digits[0] == '0')
        return take_unusual_word(digits, rest);
    if (has_dot || !take_pair_of_squares(digits, rest)) take_number(digits, digits, rest);
}

/// `21 33`, or `27 28 Q`. Where numbers have no dots, the one that is due comes before a move that looks like
/// it.
[[gnu::noinline]] bool MainLine::take_pair_of_squares(std::string_view from, std::string_view& rest) {
    if (!numbers_have_dots_ && last_number_ > 0 && plies_ >= ply_of_next_number_ &&
        from == std::to_string(last_number_ + 1))
        return false;
    std::string_view after = rest;
    take_while(after, is_blank);
    const std::string_view to = take_while(after, is_in_word);
    std::string move = std::string(from).append(to);
    const bool is_pair = from.size() == 2 && to.size() >= 2 && is_digit(to[0]) && is_move(move) &&
                         (after.empty() || after[0] != '.');
    if (!is_pair) return false;
    rest = after;
    take_while(after, is_blank);
    const std::string letter = letters_.spell(take_while(after, is_in_word));
    const std::size_t choice =
        letter.size() == 1 ? std::string_view("QRBN").find(letter[0]) : std::string_view::npos;
    if (choice != std::string_view::npos && to.size() == 2 && (to[1] == '1' || to[1] == '8')) {
        move += "1234"[choice];
        rest = after;
    }
    see_move({from.data(), static_cast<std::size_t>(rest.data() - from.data())}, move);
    return true;
}

[[gnu::noinline]] void MainLine::take_unusual_word(std::string_view word, std::string_view& rest) {
    if (word.size() > max_word_bytes) {
        lone_number_.reset();
        return visitor_.on_fault(input_.position_of(word),
                                 mismatch(word, "a move, not a word of more than 255 bytes"));
    }
    std::string_view ahead(word.data(), word.size() + rest.size());
    if (const std::string_view digits = take_while(ahead, is_digit);
        !digits.empty() && (ahead.substr(0, 3) == "…" || ahead.substr(0, 1) == "\x85")) {
        return take_number(digits, digits, rest = ahead);
    }
    if (word.back() == 'e' && (take(rest, ".p") || take(rest, ". p"))) word.remove_suffix(1);
    if (!word.empty() && has_bracketed_promotion(word, rest)) {
        word = {word.data(), word.size() + 3};
        rest.remove_prefix(3);
    }
    if (plies_ > ply_of_last_number_ && (word == "N" || word == "TN" || word == "ep")) return;
    const std::string spelling = letters_.spell(word);
    if (is_annotation(spelling)) return;
    if (is_result(spelling)) return see_result(word, spelling);
    const bool is_number = is_digit(spelling[0]) && rest.substr(0, 1) == ".";
    if (is_move(spelling) && !(is_number && spelling.size() > 4 && spelling[0] != '0'))
        return see_move(word, spelling);
    if (take_glued_words(word, spelling, rest)) return;
    if (is_number && std::all_of(word.begin(), word.end(), is_digit)) return take_number(word, word, rest);

    const bool may_be_between_games =
        stage_ == Stage::between_games || (stage_ == Stage::moves && follows_blank_line_);
    if (may_be_between_games && !lone_number_) return take_heading(word, rest);
    see_move(word, spelling);
}

/// `Nc61-0`, `e52.` and `1-01.`: the first word ends where it is complete.
bool MainLine::take_glued_words(std::string_view written, std::string_view word, std::string_view& rest) {
    const bool has_dot = rest.substr(0, 1) == ".";
    for (std::size_t length = 2; length < word.size(); ++length) {
        const std::string_view first = word.substr(0, length);
        const std::string_view second = word.substr(length);
        const bool is_due = second == std::to_string(last_number_ + 1) ||
                            (has_dot && (second == std::to_string(last_number_) || second == "1"));
        if (!(is_due || is_result(second)) || !(is_result(first) ? second == "1" : is_move(first))) continue;
        is_result(first) ? see_result(written, first) : see_move(written, first);
        is_due ? take_number(written, second, rest) : see_result(written, second);
        return true;
    }
    return false;
}

void MainLine::take_number(std::string_view written, std::string_view digits, std::string_view& rest) {
    const int dots = take_dots(rest);
    if (follows_blank_line_ && stage_ == Stage::moves && digits == "1" && dots == 1) {
        leave_game();
        visitor_.on_result();
    }
    refuse_heading();
    if (stage_ == Stage::between_games && !lone_number_)
        lone_number_ = {input_.position_of(written), quote(written)};
    std::int64_t number = 0;
    std::from_chars(digits.data(), digits.data() + std::min<std::size_t>(digits.size(), 18), number);
    see_number(written, number, dots);
}

void MainLine::see_number(std::string_view written, std::int64_t number, int dots) {
    last_number_ = number;
    ply_of_last_number_ = plies_;
    ply_of_next_number_ = plies_ + (dots > 1 ? 1 : 2);
    numbers_have_dots_ = dots > 0;
    visitor_.on_number(written, last_number_, dots > 1);
}

/// It runs to the end of its line, or to a comment or a tag.
void MainLine::take_heading(std::string_view word, std::string_view& rest) {
    while (!rest.empty() && rest[0] != '{' && !opens_tag(rest)) rest.remove_prefix(1);
    const std::string_view text = trimmed({word.data(), static_cast<std::size_t>(rest.data() - word.data())});
    const Doubt heading{input_.position_of(word), quote(text) + code_point_note(word)};
    has_seen_a_heading_ = true;
    if (stage_ == Stage::between_games) return skip_heading(heading);
    if (!heading_) heading_ = heading;
}

void MainLine::skip_heading(const Doubt& heading) {
    visitor_.on_warning(heading.position,
                        heading.text + " is no part of a game, and is skipped as a heading");
}

/// The game has gone on past it.
void MainLine::refuse_heading() {
    if (!heading_) return;
    visitor_.on_fault(heading_->position, "found " + heading_->text + " inside a game, expected a move");
    heading_.reset();
}

void MainLine::see_move(std::string_view written, std::string_view spelling) {
    refuse_heading();
    lone_number_.reset();
    stage_ = Stage::moves;
    has_seen_a_game_ = true;
    follows_blank_line_ = false;
    ++plies_;
    visitor_.on_move(written, spelling);
}

void MainLine::see_tag(const Tag& tag) {
    if (stage_ != Stage::tags) leave_game();
    stage_ = Stage::tags;
    has_seen_a_game_ = true;
    visitor_.on_tag(tag);
}

void MainLine::see_result(std::string_view written, std::string_view result) {
    if (result == "1/2") result = "1/2-1/2";
    if (stage_ == Stage::between_games && has_seen_a_game_ && result != last_result_) {
        visitor_.on_warning(input_.position_of(written),
                            quote(written) + " follows another result, and is skipped");
    }
    last_result_ = result;
    has_seen_a_game_ = true;
    leave_game();
    visitor_.on_result();
}

void MainLine::see_blank_line() {
    follows_blank_line_ = true;
    visitor_.on_blank_line();
}

void MainLine::leave_game() {
    if (const std::optional<Doubt> heading = std::exchange(heading_, {})) skip_heading(*heading);
    if (const std::optional<Doubt> number = std::exchange(lone_number_, {})) {
        visitor_.on_warning(number->position,
                            "the move number " + number->text + " has no move, and is skipped");
    }
    stage_ = Stage::between_games;
    plies_ = last_number_ = ply_of_last_number_ = 0;
}

void MainLine::finish() {
    leave_game();
    if (has_seen_a_heading_ && !has_seen_a_game_)
        throw InputError(input_.end_position(), "found nothing but headings, expected a game");
}

}  // namespace solverkit::chess
