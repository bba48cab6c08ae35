#pragma once

#include "common/io/streams.hpp"
#include "solvers/rogue-gold/reading/options.hpp"

namespace solverkit::rogue {

/// Gives the sink every map of one file. Throws InputError.
void read_maps(const Streams& streams, const ReadOptions& options, MapSink& sink);

}  // namespace solverkit::rogue
