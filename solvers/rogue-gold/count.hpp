#pragma once

#include "solvers/rogue-gold/counting/gold_counter.hpp"
#include "solvers/rogue-gold/reading/map_reader.hpp"

namespace solverkit::rogue {

/// The default output: a line for each map of one file, with the gold collected. Throws InputError.
inline void write_counts(const Streams& streams, const ReadOptions& options) {
    GoldCounter counter([&](std::int64_t gold) { streams.output << gold << '\n'; });
    read_maps(streams, options, counter);
}

}  // namespace solverkit::rogue
