#include <random>

#include "common/tests/checks.hpp"
#include "solvers/bishop-path/answer.hpp"

namespace solverkit::bishop {
namespace {

using testing::check_answer;
using testing::check_contains;
using testing::check_fault;
using testing::Fault;

testing::Transcript run(std::string_view text, const Settings& settings = {}) {
    return testing::checked_transcript_of(text, [&](const Streams& streams) { answer(streams, settings); });
}

BOOST_AUTO_TEST_CASE(a_query_may_be_written_in_many_ways) {
    for (const char* const text :
         {"10 10 1 1 1 7", "10 10\n1 1\n1 7\n", "10\n10\n1\n1\n1\n7", "10,10;1\t1, 1 ,7 # note",
          "1\n10 10 1 1 1 7", "# title\n\n10 10 (1,1) [1, 7]", "[[10,10],[1,1],[1,7]]", "010 10 01 1 1 7",
          "10\n10 1 1 1 7", "1\n10 10 (1,1) (1,7)", R"("10","10","1","1","1","7")", ",,,\n10,10,1,1,1,7,,\n",
          "10,10,\n1,1,\n1,7", "10;10; # board\n1, 1 ,\t\n1,7,", "1,\n10,10,1,1,1,7,"}) {
        check_answer(run(text), "2\n4 4\n");
    }
    check_answer(run("2\n10 10 1 1 1 7\n8 8 1 1\n8 8"), "2\n4 4\n1\n");
    check_answer(run("8 8 1 1 8 8 8 8 1 1 1 2"), "1\n0\n");
}

BOOST_AUTO_TEST_CASE(a_fault_is_named_after_the_answers_before_it) {
    const std::string good = "8 8 1 1 8 8\n";
    for (const Fault& fault :
         std::vector<Fault>{{"", "1:1", "no query"},
                            {"# only this\n", "2:1", "no query"},
                            {good + "0 8 1 1 1 1", "2:1", "found 0, expected a count of rows", "1\n"},
                            {"8 -8 1 1 1 1", "1:3", "'-8'"},
                            {"8 1000000000000000001 1 1 1 1", "1:3", "10^18"},
                            {"8 18446744073709551624 1 1 1 1", "1:3", "10^18"},
                            {"8 5\n1 1\n1 6", "3:3", "found 6, expected a column from 1 to 5"},
                            {"8 8 9 1 1 1", "1:5", "a row from 1 to 8"},
                            {"8 8 1.5 1 1 1", "1:5", "no point or exponent"},
                            {"1e3 8 1 1 1 1", "1:1", "no point or exponent"},
                            {good + "Queries\n" + good, "2:1", "a comment needs a #", "1\n"},
                            {"8,8,1,1,,\n8,8,,,,", "1:9", "an empty field"},
                            {"8,8,,\n1,1\n8,8", "1:5", "an empty field"},
                            {"8\t8\t\t\t1\t1\n8\t8", "1:4", "an empty field"},
                            {good + "#N/A,8,1,1,8,8", "2:1", "a spreadsheet's error", "1\n"},
                            {"8,8,1,1,8,8,#DIV/0!", "1:13", "a spreadsheet's error"},
                            {"\"8,8\" 1 1 8 8", "1:1", "one number"},
                            {"8 8 1 1 8 \uff18", "1:11", "U+FF18"},
                            {good + "8 8 1 1", "2:1", "incomplete query with 4", "1\n"},
                            {"8 8 1 1 8\n" + good, "1:1", "incomplete query with 5"},
                            {"8 8 1 1 8 8 8", "1:13", "7 numbers"},
                            {"8 8 1 1 8 8 x", "1:13", "'x'"},
                            {good + "1\n" + good, "2:1", "incomplete query with 1", "1\n"},
                            {"2\n" + good, "3:1", "expected the 2", "1\n"},
                            {"1\n" + good + good, "3:1", "more queries", "1\n"},
                            {"8 8 (1 1 8 8", "1:5", "to close"},
                            {"8 8 (1 1] 8 8", "1:9", "opening bracket"},
                            {"8 8 (1) 1 8 8", "1:7", "second number"},
                            {"(((((((((8 8", "1:9", "8 deep"},
                            {good + "2 100000003 1 1 1 100000003", "2:1", "--count", "1\n"}}) {
        check_fault(run(fault.input), fault);
    }
}

BOOST_AUTO_TEST_CASE(a_title_and_a_header_row_are_skipped_with_a_warning_each) {
    const testing::Transcript sheet = run("My queries,,,,,\n\"M\",\"N\",r1,c1,r2,c2\n10,10,1,1,1,7\n");
    BOOST_TEST((sheet.output == "2\n4 4\n" && !sheet.failed));
    check_contains(sheet.messages, "in:1:1: warning: 'My queries");
    check_contains(sheet.messages, "in:2:1: warning: ");
}

BOOST_AUTO_TEST_CASE(a_header_with_the_six_names_in_any_other_order_is_an_error) {
    const std::array<std::string, 6> names{"M", "\"n\"", "r1", "C1", "r_2", "c2"};
    std::array<std::size_t, 6> order{0, 1, 2, 3, 4, 5};
    while (std::next_permutation(order.begin(), order.end())) {
        std::string header;
        for (const std::size_t name : order) header += names[name] + ',';
        check_fault(run("\n" + header + "note\n10,10,1,1,1,7"),
                    {header, "2:1", "in the order M N r1 c1 r2 c2"});
    }
    check_fault(run("rows,cols,r1,r2,c1,c2\n10,10,1,1,1,7"), {"", "1:1", "in the order"});
}

BOOST_AUTO_TEST_CASE(no_number_is_put_in_dropped_or_changed_in_silence) {
    std::mt19937 random(1);
    Settings json;
    json.format = Format::json;  // It shows both cells.
    for (int round = 0; round < 3000; ++round) {
        std::vector<std::string> words(18);
        for (std::size_t at = 0; at < words.size(); ++at)
            words[at] = std::to_string(at % 6 < 2 ? 9 : 1 + random() % 4 * 2);
        const std::size_t per_line = std::array<std::size_t, 4>{2, 3, 6, 18}[random() % 4];
        const char separator = " ,;\t"[random() % 4];
        const auto run_words = [&] {
            std::string text;
            for (std::size_t at = 0; at < words.size(); ++at)
                text += words[at] + ((at + 1) % per_line == 0 ? '\n' : separator);
            return run(text, json);
        };
        const testing::Transcript before = run_words();
        BOOST_TEST_REQUIRE(before.messages == "");
        const std::size_t at = random() % words.size();
        // A side need not change the answer, so it only goes, doubles or is spoilt.
        words[at] = std::array<std::string, 5>{"", words[at] + separator + '3', "#N/A", "x",
                                               at % 6 < 2 ? "0" : "9"}[random() % 5];
        BOOST_TEST_REQUIRE(!(run_words() == before), "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(the_route_limit_counts_stops_and_spares_count) {
    Settings settings;
    settings.max_stops = 1;
    check_answer(run("2 3 1 1 1 3", settings), "2\n2 2\n");
    check_fault(run("2 4 1 1 2 4", settings), {"", "1:1", "--max-route"});
    settings.count_only = true;
    check_answer(run("2 1000000000000000000 1 1 2 1000000000000000000", settings), "999999999999999999\n");
}

BOOST_AUTO_TEST_CASE(json_tells_no_route_from_no_need_to_move) {
    Settings settings;
    settings.format = Format::json;
    check_answer(run("10 10 1 1 1 7\n8 8 2 2 2 2\n8 8 1 1 1 2", settings),
                 R"({"reachable":true,"moves":2,"route":[[1,1],[4,4],[1,7]]}
{"reachable":true,"moves":0,"route":[[2,2]]}
{"reachable":false,"moves":null,"route":[]}
)");
    settings.count_only = true;
    check_answer(run("10 10 1 1 1 7", settings), "{\"reachable\":true,\"moves\":2}\n");
}

BOOST_AUTO_TEST_CASE(show_draws_the_route_or_says_why_not) {
    Settings settings;
    settings.show = true;
    check_answer(run("3 5 1 1 1 5", settings),
                 "2\n3 3\n"
                 "   1 2 3 4 5\n"
                 " 1 S . . . E\n"
                 " 2 . \\ . / .\n"
                 " 3 . . 1 . .\n"
                 "S start, E end, numbers the stops between\n");
    check_contains(run("8 8 1 1 1 2", settings).output, "other colour");
    check_contains(run("1 8 1 1 1 3", settings).output, "one cell wide");
    check_contains(run("8 8 3 3 3 3", settings).output, "already there");
    const testing::Transcript large = run("101 8 1 1 8 8", settings);
    BOOST_TEST(large.output == "1\n");
    check_contains(large.messages, "too large to draw");
}

}  // namespace
}  // namespace solverkit::bishop
