#include <array>

#include "common/ascii.hpp"
#include "common/tests/fuzz.hpp"
#include "solvers/bishop-path/judge/replay.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    const replay::Judgement junk =
        replay::check("10 10 1 1 1 7\n3 9 1 1 1 9", std::string(text), "2 4 4 4 3 3 1 5 3 7");
    require(junk.grade != replay::Grade::jury_failed, "no output beats a right jury");

    std::array<std::string, 3> files;
    for (std::string& line : files) {
        line = take_while(text, [](char c) { return c != '\n'; });
        take(text, "\n");
    }
    require(!replay::check(files[0], files[1], files[2]).reason.empty(), "every grade has a reason");
}
