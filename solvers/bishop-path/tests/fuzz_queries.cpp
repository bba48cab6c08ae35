#include "common/tests/fuzz.hpp"
#include "common/tests/transcript.hpp"
#include "solvers/bishop-path/answer.hpp"
#include "solvers/bishop-path/judge/replay.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    bishop::Settings settings;
    settings.max_stops = 200;
    const auto answer = [&](const Streams& streams) { bishop::answer(streams, settings); };
    const Transcript routes = checked_transcript_of(text, answer);
    require(
        routes.failed || bishop::check({text, routes.output, routes.output}).grade == bishop::Grade::accepted,
        "every route is legal");
    settings.show = true;
    transcript_of(MemorySource(text), answer);
}
