#pragma once

#include "common/grid/cell.hpp"

namespace solverkit::bishop {

/// With sides up to this, no sum in the solution overflows 64 bits.
inline constexpr std::int64_t max_side = 1'000'000'000'000'000'000;

/// Both cells are on the board.
struct Query {
    Size board;
    Cell from;
    Cell to;
};

}  // namespace solverkit::bishop
