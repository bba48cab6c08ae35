#include "common/tests/checks.hpp"
#include "solvers/bishop-path/judge/replay.hpp"

namespace replay {
namespace {

struct Files {
    std::string input, output, answer;
};

void check_grade(const Files& files, Grade grade, const std::string& reason) {
    const Judgement judgement = check(files.input, files.output, files.answer);
    BOOST_TEST((judgement.grade == grade), files.output << ": " << judgement.reason);
    solverkit::testing::check_contains(judgement.reason, reason);
}

void check_output(const std::string& output, Grade grade, const std::string& reason) {
    check_grade({"8 8 4 3 4 5", output, "2\n3 4\n"}, grade, reason);
}

BOOST_AUTO_TEST_CASE(the_checker_accepts_any_shortest_route_in_any_layout) {
    for (const char* const output : {"2\n3 4\n", "2\n5 4\n", "2 5 4", "2\r\n5 4 \r\n\r\n"}) {
        check_output(output, Grade::accepted, "legal");
    }
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_each_kind_of_wrong_route) {
    check_output("3\n2 1\n5 4", Grade::wrong, "found 3 moves");
    check_output("0", Grade::wrong, "found 0 moves");
    check_output("1", Grade::wrong, "not along a diagonal");
    check_output("2\n4 3", Grade::wrong, "stands still");
    check_output("-1", Grade::wrong, "negative");
    check_grade({"8 8 1 1 1 3", "2\n0 2", "2\n2 2"}, Grade::wrong, "leaves the board");
    check_grade({"8 8 1 1 1 1", "2\n2 2", "0"}, Grade::wrong, "found 2 moves");
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_junk_and_extra_lines) {
    check_output("2\n3 4\n4 5\n", Grade::malformed, "after the last route");
    for (const char* const output :
         {"", "2\n3", "NaN", "2.0 3 4", "9223372036854775808", "9223372036854775807"}) {
        check_output(output, Grade::malformed, "expected a number");
    }
}

BOOST_AUTO_TEST_CASE(the_checker_blames_a_jury_that_is_wrong_or_beaten) {
    check_grade({"8 8 1 1 3 3", "1", "2\n2 2"}, Grade::jury_failed, "the jury has 2");
    check_grade({"8 8 1 1 3 3", "1", "0"}, Grade::jury_failed, "the jury has 0");
    check_grade({"8 8 1 1 3 4", "1", "1"}, Grade::jury_failed, "jury's answer");
    check_grade({"8 8 1 1", "1", "1"}, Grade::jury_failed, "incomplete");
}

}  // namespace
}  // namespace replay
