#pragma once

#include "common/tests/transcript.hpp"
#include "solvers/rogue-gold/answer.hpp"

namespace solverkit::rogue {

inline testing::Transcript run(std::string_view text, const Settings& settings = {}) {
    return testing::checked_transcript_of(text,
                                          [&](const Streams& streams) { Session(settings).answer(streams); });
}

}  // namespace solverkit::rogue
