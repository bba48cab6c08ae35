#pragma once

#include "common/io/quote.hpp"
#include "common/io/streams.hpp"
#include "solvers/chess-render-move/board/board.hpp"
#include "solvers/chess-render-move/notation/command.hpp"

namespace solverkit::chess {

/// Calls `read` with each line of a file. A typo costs only the rest of its line.
template <typename Read>
void for_each_line(const Streams& streams, const Read& read) {
    while (streams.input.next_line()) {
        try {
            read(streams.input.line());
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
        }
    }
}

template <typename Obey>
void for_each_command(const Streams& streams, const Obey& obey) {
    for_each_line(streams, [&](std::string_view rest) {
        while (const std::optional<Command> command = take_command(streams.input, rest)) obey(*command);
    });
}

inline void warn_about(const Streams& streams, const Command& command, const char* text) {
    streams.diagnostics.warn(streams.input.position_of(command.text), quote(command.text) + text);
}

inline void warn_of_idle_promotion(const Streams& streams, const Command& command) {
    warn_about(streams, command, " promotes no pawn, so its promotion is ignored");
}

inline void play_freely(FreeGame& game, const Command& command, const Streams& streams) {
    if (!command.move) return game.undo();
    const Move move = *command.move;
    if (is_castling(game.placement()[move.from], move)) {
        warn_about(streams, command, " moves no rook: free play has no castling, and --legal has");
    }
    if (!game.play(move) && move.promotion != Kind::none) warn_of_idle_promotion(streams, command);
}

}  // namespace solverkit::chess
