#include "solvers/chess-render-move/notation/main_line.hpp"

#include <charconv>
#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

constexpr std::size_t max_word_bytes = 255;
/// As in `5254`. A longer word of digits has a promotion, and a shorter one is a move number.
constexpr std::size_t iccf_move_digits = 4;
/// As many as always fit 64 bits.
constexpr std::size_t max_number_digits = 18;
/// How far a result may run on: two more words, and a blank line before each in double-spaced text.
constexpr int max_later_result_lines = 4;
constexpr std::string_view windows_1252_ellipsis = "\x85";

bool is_result(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "1/2";
}
bool is_unfinished_result(std::string_view text) {
    return text == "1" || text == "0" || text == "1-" || text == "0-" || text == "1/2-";
}
bool is_move(std::string_view word) { return parse_san(word, Color::white) || is_null_move(word); }

/// `!?`, `+/-` and the like, or nothing at all.
bool is_annotation(std::string_view word) {
    return word.find_first_not_of("+-=/!?#~") == std::string_view::npos && !is_null_move(word);
}

bool take_ellipsis(std::string_view& text) { return take(text, "…") || take(text, windows_1252_ellipsis); }
bool opens_with_ellipsis(std::string_view text) { return take_ellipsis(text); }
bool opens_with_dot(std::string_view text) { return take(text, "."); }

/// From the start of a word to the start of what is left of its line.
std::string_view text_between(std::string_view word, std::string_view rest) {
    return {word.data(), static_cast<std::size_t>(rest.data() - word.data())};
}

/// Removes the dots after a move number and the blanks among them, and counts the dots.
int take_dots(std::string_view& rest) {
    for (int dots = 0;; take_while(rest, is_blank)) {
        if (take(rest, ".")) {
            ++dots;
        } else if (take_ellipsis(rest)) {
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

std::string_view return_to_held_line(TextSource& input, std::size_t unread) {
    input.rewind();
    input.release();
    input.next_line();
    const std::string_view line = trimmed(input.line());
    return line.substr(line.size() - unread);
}

[[gnu::flatten]] void MainLine::take_word(std::string_view& rest) {
    const bool is_mid_game =
        stage_ == Stage::moves && !follows_blank_line_ && !follows_novelty_ && letters_.are_english();
    std::string_view unread = rest;  // A copy, which can stay in registers.
    while (is_mid_game && take_usual_word(unread)) continue;
    rest = unread;
    std::string_view word = take_while(rest, is_in_word);
    if (word.empty()) return;
    const bool may_open_spaced_result = !is_letter(word[0]) && (rest.empty() || is_blank(rest[0]));
    if (may_open_spaced_result && take_spaced_result(word, rest)) return;
    std::all_of(word.begin(), word.end(), is_digit) ? take_digits(word, rest) : take_unusual_word(word, rest);
}

/// The fast path. Nearly every word is a move number or a short move, and then a space.
bool MainLine::take_usual_word(std::string_view& rest) {
    std::string_view after = rest;
    const std::string_view word =
        take_while(after, [](char c) { return pgn_bytes[static_cast<unsigned char>(c)] == PgnByte::ascii; });
    if (word.empty()) return false;
    if (is_digit(word[0])) {
        if (!take_usual_number(word, after)) return false;
    } else {
        if (!before_short_move_target(word) || !(after.empty() || take(after, " "))) return false;
        ++plies_;
        visitor_.on_move(word, word);
    }
    rest = after;
    return true;
}

/// `12. ` before a move.
bool MainLine::take_usual_number(std::string_view digits, std::string_view& rest) {
    if (digits.size() >= iccf_move_digits || digits[0] == '0') return false;
    std::int64_t number = 0;
    for (const char c : digits) {
        if (!is_digit(c)) return false;
        number = 10 * number + (c - '0');
    }
    if (!take(rest, ". ") || rest.empty() || !is_letter(rest[0])) return false;
    see_number(digits, number, 1);
    return true;
}

/// `1 - 0`, with a space or a line end on either side of its dash or on both. Reading ahead may move the line
/// in memory, so `word` and `rest` are then found again.
[[gnu::noinline]] bool MainLine::take_spaced_result(std::string_view& word, std::string_view& rest) {
    constexpr int most_words = 3;
    std::string joined = plain_spelling(word);
    if (joined.empty() || (joined[0] != '0' && joined[0] != '1')) return false;
    std::string_view after = rest;
    for (int words = 2; words <= most_words; ++words) {
        take_while(after, is_blank);
        if (after.empty() && later_lines_ != nullptr && is_unfinished_result(joined)) {
            later_lines_->hold();
            if (take_end_of_result(joined, rest)) return true;
            rest = return_to_held_line(*later_lines_, word.size() + rest.size());
            word = take_while(rest, is_in_word);
            return false;
        }
        joined += plain_spelling(take_while(after, is_in_word));
        if (!is_result(joined) || opens_with_dot(after)) continue;
        rest = after;
        see_result(trimmed(text_between(word, rest)), joined);
        return true;
    }
    return false;
}

/// Reads on from the held line, and releases it if the next words finish the result.
bool MainLine::take_end_of_result(std::string joined, std::string_view& rest) {
    std::string_view line;
    for (int lines = 0; is_unfinished_result(joined);) {
        take_while(line, is_blank);
        if (line.empty()) {
            if (++lines > max_later_result_lines || !later_lines_->next_line()) return false;
            line = trimmed(input_.line());
            continue;
        }
        if (!is_in_word(line[0])) return false;
        joined += plain_spelling(take_while(line, is_in_word));
    }
    if (!is_result(joined) || opens_with_dot(line)) return false;
    later_lines_->release();
    rest = line;
    see_result(joined, joined);
    return true;
}

[[gnu::noinline]] void MainLine::take_digits(std::string_view digits, std::string_view& rest) {
    const bool has_dot = opens_with_dot(rest);
    const bool may_be_castling = digits[0] == '0';
    const bool may_be_iccf_move =
        digits.size() > iccf_move_digits || (digits.size() == iccf_move_digits && !has_dot);
    if (may_be_castling || may_be_iccf_move) return take_unusual_word(digits, rest);
    if (has_dot || !take_pair_of_squares(digits, rest)) take_number(digits, digits, rest);
}

/// `21 33`, or `27 28 Q`. Where numbers have no dots, the one that is due comes before a move that looks like
/// it.
[[gnu::noinline]] bool MainLine::take_pair_of_squares(std::string_view from, std::string_view& rest) {
    const bool is_dotless_number_due =
        !numbers_have_dots_ && last_number_ > 0 && plies_ >= ply_of_next_number_;
    if (is_dotless_number_due && from == std::to_string(last_number_ + 1)) return false;
    std::string_view after = rest;
    take_while(after, is_blank);
    const std::string_view to = take_while(after, is_in_word);
    std::string move = std::string(from).append(to);
    const bool is_pair =
        from.size() == 2 && to.size() >= 2 && is_digit(to[0]) && is_move(move) && !opens_with_dot(after);
    if (!is_pair) return false;
    rest = after;
    take_while(after, is_blank);
    const std::string letter = letters_.spell(take_while(after, is_in_word));
    const std::size_t choice =
        letter.size() == 1 ? std::string_view("QRBN").find(letter[0]) : std::string_view::npos;
    const bool ends_on_last_rank = to.size() == 2 && (to[1] == '1' || to[1] == '8');
    if (choice != std::string_view::npos && ends_on_last_rank) {
        move += "1234"[choice];
        rest = after;
    }
    see_move(text_between(from, rest), move);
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
        !digits.empty() && opens_with_ellipsis(ahead)) {
        rest = ahead;
        return take_number(digits, digits, rest);
    }
    // The dot of `exd6e.p.` has ended the word after its `e`.
    if (word.back() == 'e' && (take(rest, ".p") || take(rest, ". p"))) word.remove_suffix(1);
    if (!word.empty() && has_bracketed_promotion(word, rest)) {
        rest.remove_prefix(std::string_view("(Q)").size());
        word = text_between(word, rest);
    }
    const bool follows_a_move = plies_ > ply_of_last_number_;
    if (follows_a_move && (word == "N" || word == "TN" || word == "ep")) {
        follows_novelty_ = word == "N";
        return;
    }
    const std::string spelling = letters_.spell(word);
    if (is_annotation(spelling)) return;
    if (is_result(spelling)) return see_result(word, spelling);
    const bool is_number = is_digit(spelling[0]) && opens_with_dot(rest);
    // In `57552.` the last digit is the next move's number, and no promotion.
    const bool ends_in_number = is_number && spelling.size() > iccf_move_digits && spelling[0] != '0';
    if (is_move(spelling) && !ends_in_number) return see_move(word, spelling);
    if (take_glued_words(word, spelling, rest)) return;
    if (is_number && std::all_of(word.begin(), word.end(), is_digit)) return take_number(word, word, rest);

    const bool may_be_between_games =
        stage_ == Stage::between_games || (stage_ == Stage::moves && follows_blank_line_);
    if (may_be_between_games && !lone_number_) return take_heading(word, rest);
    see_move(word, spelling);
}

/// `Nc61-0`, `e52.` and `1-01.`: the first word ends where it is complete.
bool MainLine::take_glued_words(std::string_view written, std::string_view word, std::string_view& rest) {
    const bool has_dot = opens_with_dot(rest);
    for (std::size_t length = 2; length < word.size(); ++length) {
        const std::string_view first = word.substr(0, length);
        const std::string_view second = word.substr(length);
        const bool is_due = second == std::to_string(last_number_ + 1) ||
                            (has_dot && (second == std::to_string(last_number_) || second == "1"));
        if (!is_due && !is_result(second)) continue;
        const bool may_precede_it = is_result(first) ? second == "1" : is_move(first);
        if (!may_precede_it) continue;
        is_result(first) ? see_result(written, first) : see_move(written, first);
        is_due ? take_number(written, second, rest) : see_result(written, second);
        return true;
    }
    return false;
}

void MainLine::take_number(std::string_view written, std::string_view digits, std::string_view& rest) {
    const int dots = take_dots(rest);
    if (follows_blank_line_ && stage_ == Stage::moves && digits == "1" && dots == 1) {
        settle_doubts();
        visitor_.on_result();
        close_game();
    }
    refuse_heading();
    if (stage_ == Stage::between_games && !lone_number_)
        lone_number_ = {input_.position_of(written), quote(written)};
    std::int64_t number = 0;
    std::from_chars(digits.data(), digits.data() + std::min(digits.size(), max_number_digits), number);
    see_number(written, number, dots);
}

void MainLine::see_number(std::string_view written, std::int64_t number, int dots) {
    follows_novelty_ = false;
    last_number_ = number;
    ply_of_last_number_ = plies_;
    ply_of_next_number_ = plies_ + (dots > 1 ? 1 : 2);
    numbers_have_dots_ = dots > 0;
    visitor_.on_number(written, last_number_, dots > 1);
}

/// It runs to the end of its line, or to a comment or a tag.
void MainLine::take_heading(std::string_view word, std::string_view& rest) {
    while (!rest.empty() && rest[0] != '{' && !opens_tag(rest)) rest.remove_prefix(1);
    const std::string_view text = trimmed(text_between(word, rest));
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
    if (stage_ == Stage::between_games) open_game();
    if (stage_ == Stage::tags) end_tags();
    if (std::exchange(follows_novelty_, false)) see_word_after_novelty(written, spelling);
    follows_blank_line_ = false;
    ++plies_;
    visitor_.on_move(written, spelling);
}

void MainLine::see_word_after_novelty(std::string_view written, std::string_view spelling) {
    const Kind piece = kind_of_letter(letters_.spell("N")[0]);
    const std::optional<Square> to = take_square(spelling);
    if (piece != Kind::none && to && is_annotation(spelling))
        visitor_.on_square_after_novelty(written, piece, *to);
}

void MainLine::see_tag(const Tag& tag) {
    if (opens_next_game(tag)) {
        settle_doubts();
        close_game();
        open_game();
    }
    follows_blank_line_ = false;
    if (!game_.tags.set(tag)) {
        throw InputError(input_.position_of(tag.name),
                         "found more than 1000 tags or 32 MiB of them in one game, expected fewer");
    }
    visitor_.on_tag(tag);
}

/// Among tags only a repeated name does, if it is the game's first or follows a blank line.
bool MainLine::opens_next_game(const Tag& tag) const {
    if (stage_ != Stage::tags) return true;
    const std::size_t earlier = game_.tags.index_of(tag.name);
    const bool is_repeated = earlier < game_.tags.size();
    return is_repeated && (earlier == 0 || follows_blank_line_);
}

void MainLine::see_result(std::string_view written, std::string_view result) {
    if (result == "1/2") result = "1/2-1/2";
    const bool follows_a_result = stage_ == Stage::between_games && game_.number > 0;
    if (follows_a_result && result != last_result_) {
        visitor_.on_warning(input_.position_of(written),
                            quote(written) + " follows another result, and is skipped");
    }
    last_result_ = result;
    settle_doubts();
    if (game_.number == 0) open_game();  // A file may open with a game that is only its result.
    visitor_.on_result();
    close_game();
}

void MainLine::see_blank_line() {
    follows_blank_line_ = true;
    visitor_.on_blank_line();
}

void MainLine::open_game() {
    stage_ = Stage::tags;
    ++game_.number;
    game_.first_line = input_.line_number();
    game_.tags.clear();
    game_.is_past_its_tags = false;
    visitor_.on_game_start(game_);
}

void MainLine::end_tags() {
    stage_ = Stage::moves;
    game_.is_past_its_tags = true;
    visitor_.on_tags_end();
}

/// No move has followed, so what was in doubt is no part of a game.
void MainLine::settle_doubts() {
    if (const std::optional<Doubt> heading = std::exchange(heading_, {})) skip_heading(*heading);
    if (const std::optional<Doubt> number = std::exchange(lone_number_, {})) {
        visitor_.on_warning(number->position,
                            "the move number " + number->text + " has no move, and is skipped");
    }
}

void MainLine::close_game() {
    if (stage_ == Stage::tags) end_tags();
    if (stage_ == Stage::moves) visitor_.on_game_end();
    stage_ = Stage::between_games;
    plies_ = last_number_ = ply_of_last_number_ = 0;
    follows_novelty_ = false;
}

void MainLine::finish() {
    settle_doubts();
    close_game();
    if (has_seen_a_heading_ && game_.number == 0)
        throw InputError(input_.end_position(), "found nothing but headings, expected a game");
}

}  // namespace solverkit::chess
