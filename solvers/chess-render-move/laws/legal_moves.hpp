#pragma once

#include <vector>

#include "solvers/chess-render-move/laws/position.hpp"

namespace solverkit::chess {

std::vector<Move> legal_moves(const Position& position);

enum class Status { quiet, check, checkmate, stalemate };

Status status_of(const Position& position);

/// The status as a sentence. Empty if it is quiet.
std::string announcement(const Position& position);

/// Far past what any machine finishes from an open position.
inline constexpr int max_perft_depth = 20;

/// The number of legal move paths of that length.
std::int64_t perft(Position position, int depth);

}  // namespace solverkit::chess
