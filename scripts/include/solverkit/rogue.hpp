#pragma once

// The judge kit links no library of ours, so its copy of a header brings the sources.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "common_sources.hpp"
#include "solvers/rogue-gold/count.cpp"
#include "solvers/rogue-gold/counting/sweep.cpp"
#include "solvers/rogue-gold/reading/lines.cpp"
#include "solvers/rogue-gold/reading/pack.cpp"
#include "solvers/rogue-gold/reading/rows.cpp"
#include "solvers/rogue-gold/rogue.cpp"
// NOLINTEND(bugprone-suspicious-include)
