#pragma once

#include "solvers/chess-render-move/notation/pgn_tag.hpp"

namespace solverkit::chess {

/// The operations that follow the fields of an EPD line, one at a time: `bm Nf3; id "Test 1";`.
class EpdOperations {
public:
    explicit EpdOperations(std::string_view text);

    /// None at the end of the line, or at a `#` comment. A lone string loses its quotes, and keeps its
    /// escapes. Throws FenError.
    std::optional<Tag> next();

private:
    [[nodiscard]] bool is_gap(char c) const;
    std::string_view take_operands();

    std::string_view rest_;
    bool has_underscores_for_spaces_;
    bool has_semicolon_;
};

}  // namespace solverkit::chess
