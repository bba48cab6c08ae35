#pragma once

#include "common/io/text_source.hpp"
#include "solvers/chess-render-move/notation/pgn_tag.hpp"

namespace solverkit::chess {

/// Takes the main line of PGN as it is read. Each view is valid during the call, and `written` and a tag's
/// parts lie in the current line.
class PgnVisitor {
public:
    virtual ~PgnVisitor() = default;

    virtual void on_tag(const Tag& tag) = 0;
    /// Any word that is nothing else. `spelling` is the word in ASCII.
    virtual void on_move(std::string_view written, std::string_view spelling) = 0;
    virtual void on_result() = 0;
    /// Reading goes on after it.
    virtual void on_fault(TextPosition position, const std::string& message) = 0;
    /// Asked between lines.
    [[nodiscard]] virtual bool wants_more() const = 0;
};

/// Skips comments, variations, move numbers and annotations, and streams the rest to the visitor.
void read_pgn(TextSource& input, PgnVisitor& visitor);

/// Whether a file whose first line with any text is this one is PGN.
bool opens_pgn(std::string_view line);

}  // namespace solverkit::chess
