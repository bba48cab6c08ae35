#include "solvers/chess-render-move/notation/main_line.hpp"

#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {

LastNumber MainLine::last_number() const {
    const bool are_both_moves_made = plies_ >= ply_of_last_number_ + 2;
    return {last_number_.value, last_number_.value > 0 && last_number_.dots == 0 && are_both_moves_made};
}

bool MainLine::opens_heading(const Word& word) const {
    const bool is_other_text =
        word.type == Word::Type::unknown || (word.type == Word::Type::remark && !follows_a_move());
    const bool may_be_between_games =
        stage_ == Stage::between_games || (stage_ == Stage::moves && follows_blank_line_);
    return is_other_text && may_be_between_games && !lone_number_;
}

void MainLine::see_word(const Word& word) {
    switch (word.type) {
        case Word::Type::annotation: return;
        case Word::Type::number: return see_number(word);
        case Word::Type::result: return see_result(word.written, as_result(word.spelling));
        case Word::Type::move:
        case Word::Type::unknown: return see_move(word);
        case Word::Type::remark:
            if (!follows_a_move()) return see_move(word);
            follows_novelty_ = word.written == "N";
            return;
        case Word::Type::too_long:
            lone_number_.reset();
            return visitor_.on_fault(input_.position_of(word.written),
                                     mismatch(word.written, "a move, not a word of more than 255 bytes"));
    }
}

void MainLine::see_number(const Word& word) {
    if (follows_blank_line_ && stage_ == Stage::moves && word.number.value == 1 && word.number.dots == 1) {
        settle_doubts();
        visitor_.on_result();
        close_game();
    }
    refuse_heading();
    if (stage_ == Stage::between_games && !lone_number_)
        lone_number_ = {input_.position_of(word.written), quote(word.written)};
    follows_novelty_ = false;
    add_number(word.written, word.number);
}

void MainLine::add_number(std::string_view written, MoveNumber number) {
    last_number_ = number;
    ply_of_last_number_ = plies_;
    visitor_.on_number(written, number.value, number.dots > 1);
}

void MainLine::see_move(const Word& word) {
    refuse_heading();
    lone_number_.reset();
    if (stage_ == Stage::between_games) open_game();
    if (stage_ == Stage::tags) end_tags();
    follows_blank_line_ = false;
    if (std::exchange(follows_novelty_, false)) return see_move_after_novelty(word);
    add_move(word.written, word.spelling);
}

void MainLine::see_move_after_novelty(const Word& word) {
    ++plies_;
    visitor_.on_move_after_novelty(word.written, word.spelling, letters_.spell("N") + word.spelling);
}

void MainLine::add_move(std::string_view written, std::string_view spelling) {
    ++plies_;
    visitor_.on_move(written, spelling);
}

void MainLine::see_heading(std::string_view first_word, std::string_view text) {
    const Doubt heading{input_.position_of(text), quote(text) + code_point_note(first_word)};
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
    plies_ = ply_of_last_number_ = 0;
    last_number_ = {};
    follows_novelty_ = false;
}

void MainLine::finish() {
    settle_doubts();
    close_game();
    if (has_seen_a_heading_ && game_.number == 0)
        throw InputError(input_.end_position(), "found nothing but headings, expected a game");
}

}  // namespace solverkit::chess
