#pragma once

#include "common/io/streams.hpp"
#include "solvers/rogue-gold/counting/sweep.hpp"
#include "solvers/rogue-gold/reading/rows.hpp"

// A file of maps, from its text to its counts. Where the text can be read in two ways, the counts decide.
namespace solverkit::rogue {

/// Looks ahead from the current line, no further than it must, and comes back to it.
/// Throws InputError if the file is valid in both styles, with different answers.
Floor choose_floor(TextSource& input, const ReadOptions& options);

/// Gives the sink every map of one file. Throws InputError.
void read_maps(const Streams& streams, ReadOptions options, MapSink& sink);

/// The default output: a line for each map of one file, with the gold collected. Throws InputError.
inline void write_counts(const Streams& streams, const ReadOptions& options) {
    GoldCounter counter([&](std::int64_t gold) { streams.output << gold << '\n'; });
    read_maps(streams, options, counter);
}

}  // namespace solverkit::rogue
