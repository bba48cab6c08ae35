#pragma once

#include <optional>

#include "common/io/text_source.hpp"
#include "solvers/chess-render-move/board/board.hpp"

namespace solverkit::chess {

struct Command {
    std::optional<Move> move;  ///< None for `undo`.
    std::string_view text;     ///< As the line has it.
};

/// Removes the next command from `rest`, the unread end of the current line. Gives none if only blanks
/// and a comment are left. Throws InputError.
std::optional<Command> take_command(const TextSource& input, std::string_view& rest);

/// Removes the next word if it can only be SAN, and returns it. Two squares side by side are a command.
std::string_view take_san(std::string_view& rest);

}  // namespace solverkit::chess
