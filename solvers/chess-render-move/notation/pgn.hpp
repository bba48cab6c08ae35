#pragma once

#include "common/io/text_source.hpp"
#include "solvers/chess-render-move/notation/pgn_tag.hpp"
#include "solvers/chess-render-move/notation/spelling.hpp"

namespace solverkit::chess {

/// Takes the main line of PGN as it is read. Each view is valid during the call, and `written` lies in the
/// current line.
class PgnVisitor {
public:
    virtual ~PgnVisitor() = default;

    virtual void on_tag(const Tag& tag) = 0;
    /// Any word in a game that is nothing else. `spelling` is the word in ASCII, with English letters.
    virtual void on_move(std::string_view written, std::string_view spelling) = 0;
    /// A game has ended: at its result, or where the next begins with `1.` after a blank line.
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
};

/// Skips comments, variations and annotations, and streams the rest to the visitor. Throws InputError for a
/// fault of the file as a whole.
void read_pgn(TextSource& input, PgnVisitor& visitor, const Letters& letters = {});

}  // namespace solverkit::chess
