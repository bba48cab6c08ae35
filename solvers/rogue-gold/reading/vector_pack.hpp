#pragma once

#include "solvers/rogue-gold/reading/pack.hpp"

// The seam for vector instructions. Bundles leave it out.
namespace solverkit::rogue {

/// AVX2 if the processor that runs the program has it, and pack_blocks_plainly if not.
PackBlocks fastest_packer();

}  // namespace solverkit::rogue
