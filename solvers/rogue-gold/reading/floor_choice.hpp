#pragma once

#include "common/io/text_source.hpp"
#include "solvers/rogue-gold/reading/options.hpp"

namespace solverkit::rogue {

/// Looks ahead from the current line, no further than it must, and comes back to it.
/// Throws InputError if the file is valid in both styles, with different answers.
Floor choose_floor(TextSource& input, const ReadOptions& options);

}  // namespace solverkit::rogue
