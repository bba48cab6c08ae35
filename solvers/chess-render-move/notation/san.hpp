#pragma once

#include <optional>

#include "solvers/chess-render-move/laws/intent.hpp"

// Standard algebraic notation: from text to a legal move, and back.
namespace solverkit::chess {

/// Reads SAN, long algebraic or ICCF digits, with any marks such as `+` or `!?`. None if it is no move.
std::optional<Intent> parse_san(std::string_view text, Color mover);

/// A pawn's capture that gives only its files, as in `ed` or `exd`.
bool is_file_capture(std::string_view text);

/// What parse_san() takes, or a capture by files.
bool is_san(std::string_view text);

/// The one legal move that is meant. A ChessError's text goes on from the move: "is ambiguous: Nbd7 or Nfd7".
Move resolve(const Position& position, const Intent& intent);

/// `--`, `Z0`, `0000` or `@@@@`.
bool is_null_move(std::string_view text);

/// Takes what is_san() takes, and the null move. Throws as resolve() does.
Move resolve_san(const Position& position, std::string_view text);

/// A shortcut for `e4`, `exd5`, `Nf3` and `Nbxd7+`: it plays what resolve_san() would give, and returns it.
/// For any other text or move, and for every fault, it returns the null move and changes nothing.
Move play_usual_san(Position& position, std::string_view text);

/// A legal move in standard SAN, with its `+` or `#`. The null move is `--`.
std::string to_san(const Position& position, Move move);

}  // namespace solverkit::chess
