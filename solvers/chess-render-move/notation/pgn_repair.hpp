#pragma once

#include <vector>

#include "common/io/text_source.hpp"
#include "solvers/chess-render-move/notation/pgn_word.hpp"

// Mends the gaps between words: where one word is written as several, and where two are written as one.
// Each function is given the unread end of the current line, and removes what it returns.
namespace solverkit::chess {

/// All that mending knows of the game. It tells a move number from other digits.
struct LastNumber {
    std::int64_t value = 0;
    bool is_next_due_without_dot = false;
};

/// `1 - 0`, with a space or a line end on either side of its dash or on both. It may read ahead, which moves
/// the line in memory: afterwards only `rest` is valid.
std::optional<Word> take_spaced_result(TextSource& input, std::string_view& rest);

/// `21 33`, or `27 28 Q`. A move number that is due comes before a move that looks like it.
std::optional<Word> take_pair_of_squares(std::string_view& rest, const Letters& letters, LastNumber last);

/// What an unknown word holds, with the dots after it. In `Nc61-0`, `e52.` and `1-01.` the first word ends
/// where it is complete. Digits that hold nothing else are a number, if they have a dot. Empty if none fits.
std::vector<Word> take_glued_words(const Word& glued, std::string_view& rest, LastNumber last);

/// Makes the held line the current one again, and gives that many bytes from the end of its text.
std::string_view return_to_held_line(TextSource& input, std::size_t unread);

}  // namespace solverkit::chess
