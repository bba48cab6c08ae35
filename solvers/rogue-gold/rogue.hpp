#pragma once

#include <cstdint>
#include <string_view>

// <solverkit/rogue.hpp>: the solver for other programs.
namespace solverkit::rogue {

/// The gold that the rogue can collect on one map, in any form that rogue-gold reads: up to 10^9 cells, and
/// 10^7 a side. Time follows the cells. With dots for floor, memory follows the width.
///
/// Throws std::invalid_argument, as `LINE:COLUMN: found ..., expected ...`, unless the text is exactly one
/// map.
std::int64_t count_gold(std::string_view map);

}  // namespace solverkit::rogue
