#include "common/io/memory.hpp"
#include "common/tests/fuzz.hpp"
#include "common/tests/transcript.hpp"
#include "solvers/bishop-path/answer.hpp"
#include "solvers/bishop-path/judge/replay.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    bishop::Settings settings;
    settings.max_stops = 200;
    const auto answer = [&](const Streams& streams) { bishop::answer(streams, settings); };
    const Transcript routes = checked_transcript_of(text, answer);
    // The checker does not follow the reader through titles, or through text outside ASCII.
    const bool is_plain = routes.messages.empty() &&
                          std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
    require(!is_plain || replay::check(std::string(text), routes.output, routes.output).grade ==
                             replay::Grade::accepted,
            "every route is legal");
    settings.show = true;
    transcript_of(MemorySource(text), answer);
}
