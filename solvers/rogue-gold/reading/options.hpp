#pragma once

#include "solvers/rogue-gold/reading/pack.hpp"

namespace solverkit::rogue {

inline constexpr std::int64_t max_side = 10'000'000;
inline constexpr std::int64_t max_cells = 1'000'000'000;

/// What short rows lack.
enum class Padding { floor, wall };

struct ReadOptions {
    std::optional<Floor> floor;  ///< If not given, the file decides.
    std::optional<Padding> padding;
    PackBlocks pack_blocks = pack_blocks_plainly;
};

}  // namespace solverkit::rogue
