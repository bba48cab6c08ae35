#pragma once

#include "common/io/text_source.hpp"
#include "solvers/chess-render-move/board/board.hpp"
#include "solvers/chess-render-move/notation/pgn_tag.hpp"
#include "solvers/chess-render-move/notation/spelling.hpp"

namespace solverkit::chess {

/// The game that is being read. The reader keeps it up to date.
struct PgnGame {
    std::int64_t number = 0;  ///< From 1, in its file.
    std::int64_t first_line = 0;
    Tags tags;
    bool is_past_its_tags = false;
};

/// Takes the main line of PGN as it is read. Each view is valid during the call, and `written` lies in the
/// current line.
///
/// The reader alone decides where games begin and end. For each game it calls on_game_start(), on_tag() for
/// each tag, on_tags_end(), on_move() for each move, and on_game_end().
class PgnVisitor {
public:
    virtual ~PgnVisitor() = default;

    virtual void on_tag(const Tag& tag) = 0;
    /// Any word in a game that is nothing else. `spelling` is the word in ASCII, with English letters.
    virtual void on_move(std::string_view written, std::string_view spelling) = 0;
    /// A result, or a `1.` after a blank line that stands for one. It comes before the game's on_game_end().
    virtual void on_result() = 0;
    /// Reading goes on after it.
    virtual void on_fault(TextPosition position, const std::string& message) = 0;
    /// Asked between lines.
    [[nodiscard]] virtual bool wants_more() const = 0;

    /// Damage that leaves the main line clear.
    virtual void on_warning(TextPosition position, const std::string& message) {
        on_fault(position, message);
    }
    virtual void on_number(std::string_view /*written*/, std::int64_t /*number*/, bool /*has_ellipsis*/) {}
    virtual void on_blank_line() {}

    /// The game stays valid until on_game_end() returns.
    virtual void on_game_start(const PgnGame& /*game*/) {}
    virtual void on_tags_end() {}
    virtual void on_game_end() {}
    /// Comes in place of on_move() after a lone `N`. That marks a novelty, or else it is a piece's letter,
    /// and the move is `joined`.
    virtual void on_move_after_novelty(std::string_view written, std::string_view spelling,
                                       const std::string& /*joined*/) {
        on_move(written, spelling);
    }
};

/// Skips comments, variations and annotations, and streams the rest to the visitor. Throws InputError for a
/// fault of the file as a whole.
void read_pgn(TextSource& input, PgnVisitor& visitor, const Letters& letters = {});

}  // namespace solverkit::chess
