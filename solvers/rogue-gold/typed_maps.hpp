#pragma once

#include <functional>

#include "common/io/streams.hpp"
#include "solvers/rogue-gold/reading/rows.hpp"

namespace solverkit::rogue {

/// Gives `answer` each map that a person types as a file of its own, with the floor that it has.
/// A typo is reported, and costs that map.
void for_each_typed_map(const Streams& streams, const ReadOptions& options,
                        const std::function<void(const Streams&, const ReadOptions&)>& answer);

}  // namespace solverkit::rogue
