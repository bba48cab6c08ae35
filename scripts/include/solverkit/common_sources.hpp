#pragma once

// The judge kit links no library of ours, so its copy of a header brings the sources.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "common/io/diagnostics.cpp"
#include "common/io/encoding.cpp"
#include "common/io/quote.cpp"
#include "common/io/text_source.cpp"
// NOLINTEND(bugprone-suspicious-include)
