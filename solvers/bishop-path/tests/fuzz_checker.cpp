#include "common/tests/fuzz.hpp"
#include "solvers/bishop-path/judge/replay.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    const bishop::Judgement junk = bishop::check({"10 10 1 1 1 7\n3 9 1 1 1 9", text, "2 4 4 4 3 3 1 5 3 7"});
    require(junk.grade != bishop::Grade::jury_failed, "no output beats a right jury");

    // The first line is the input, the second the output, and the rest the answer.
    const auto next_line = [&text] {
        const std::string_view line = take_while(text, [](char c) { return c != '\n'; });
        take(text, "\n");
        return line;
    };
    require(!bishop::check({next_line(), next_line(), text}).reason.empty(), "every grade has a reason");
}
