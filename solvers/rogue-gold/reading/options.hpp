#pragma once

#include "common/grid/grid.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

namespace solverkit::rogue {

inline constexpr std::int64_t max_side = 10'000'000;
inline constexpr std::int64_t max_cells = 1'000'000'000;

constexpr bool is_within_limits(Size size) {
    return size.rows <= max_side && size.columns <= max_side && size.rows * size.columns <= max_cells;
}

/// What short rows lack.
enum class Padding { floor, wall };

struct ReadOptions {
    std::optional<Floor> floor;  ///< If not given, the file decides.
    std::optional<Padding> padding;
    PackBlocks pack_blocks = pack_blocks_plainly;
};

}  // namespace solverkit::rogue
