#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/tests/run.hpp"

namespace solverkit::rogue {
namespace {

using testing::check_answer;
using testing::check_contains;
using testing::check_fault;
using testing::Fault;

Settings reading(std::optional<Floor> floor, std::optional<Padding> padding = {}) {
    return {{floor, padding}};
}

BOOST_AUTO_TEST_CASE(with_dots_blanks_around_a_map_are_not_part_of_it) {
    check_answer(run("\n  \n   @#$  \n   .#.\t\n  \n"), "0\n");
    check_answer(run("\t@.\n\t.$"), "1\n");
    check_answer(run("@$\n\n\n  $.@$\n \n@#$"), "1\n2\n0\n");
}

BOOST_AUTO_TEST_CASE(with_spaces_every_space_is_floor_and_so_is_what_was_stripped) {
    check_answer(run("@ #$\n"), "0\n");
    check_answer(run("@ #$\n \n"), "1\n");
    check_answer(run("\n\n@ #$\n\n\n"), "0\n");
    check_answer(run("@ #$\n\n####"), "1\n");
    check_answer(run("@\n##\n$\n# #"), "1\n");
    check_answer(run("@ $\n###\n$" + std::string(130, ' ') + "$"), "3\n");
}

BOOST_AUTO_TEST_CASE(with_no_sign_of_the_floor_the_valid_reading_is_used) {
    check_answer(run("@$"), "1\n");
    check_answer(run("@$\n\n$@$"), "1\n2\n");
    check_answer(run("@\n\n$"), "1\n");
    check_answer(run(" @\n$#"), "1\n");
    check_fault(run("@#$\n   \n"), {"", "1:1", "--floor"});
    check_answer(run("@#$\n   \n", reading(Floor::dots)), "0\n");
    check_answer(run("@#$\n   \n", reading(Floor::spaces)), "1\n");
}

BOOST_AUTO_TEST_CASE(pad_says_what_short_rows_lack) {
    check_answer(run("@.#$\n.\n", reading({}, Padding::floor)), "1\n");
    check_answer(run("@.#$\n.\n", reading({}, Padding::wall)), "0\n");
    check_answer(run(".\n@.#$\n\n$@", reading({}, Padding::floor)), "1\n1\n");
}

BOOST_AUTO_TEST_CASE(a_size_line_is_checked_and_restores_spaces) {
    check_answer(run("1 3\n@.$\n2 1\n@\n$"), "1\n1\n");
    check_answer(run("3 3\n@ $\n###\n$\n"), "1\n");
    check_answer(run("3 4\n@ $\n###\n$\n"), "2\n");
    check_answer(run("2 4\n@ #$\n"), "1\n");
    check_answer(run("1 4\n\n@ #$\n"), "0\n");
    check_answer(run("3 4\n\n@ #$\n####"), "1\n");
}

BOOST_AUTO_TEST_CASE(a_label_is_no_monster) {
    check_answer(run("  12\na @$\nb .$"), "2\n");
    check_answer(run("    12345678901\n  A @.........$"), "1\n");
    check_answer(run("  1234\na @ #$\nb"), "1\n");
}

BOOST_AUTO_TEST_CASE(examples_read_as_the_statement_prints_them) {
    check_answer(run("1)\n@$ -> 1\n\n2)\n@.\n$$\n-> 9\n3)\n  12\na @$  ->  1 \n"), "1\n2\n1\n");
    check_answer(run("7)\n@ $\n$\n\n-> 2\n \n"), "2\n");
}

BOOST_AUTO_TEST_CASE(no_number_of_a_heading_changes_in_silence) {
    const std::string text = "2 3\n  123\na @.$\nb $#.\n";
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_digit(text[at])) continue;
        BOOST_TEST(run(std::string(text).replace(at, 1, "7")).failed);
        BOOST_TEST(run(std::string(text).insert(at, "1")).failed);
    }
}

BOOST_AUTO_TEST_CASE(a_title_is_monsters_but_never_without_a_word) {
    for (const char* const text : {"Map\n@$.", "My map\n@$....", "Map\n@$ #"}) {
        const testing::Transcript transcript = run(text);
        BOOST_TEST(transcript.output == "0\n");
        check_contains(transcript.messages, "in:1:1: warning: 'M");
        BOOST_TEST(!transcript.failed);
    }
    check_answer(run("ab\n@$"), "0\n");
}

BOOST_AUTO_TEST_CASE(a_fault_is_named_after_the_answers_before_it) {
    std::string many_labels = "  1\na @\n";
    for (char label = 'b'; label <= 'z' + 1; ++label) many_labels += std::string{label, ' ', '.', '\n'};
    for (const Fault& fault :
         std::vector<Fault>{{"", "1:1", "no map"},
                            {"\n \n", "3:1", "no map"},
                            {"@.$\n\n..$", "3:1", "no '@'", "1\n"},
                            {"@.\n.@", "2:2", "a second '@'"},
                            {"@.?", "1:3", "found '?'"},
                            {"@$\n#\né", "3:1", "found 'é'"},
                            {"@." + std::string(100, '.') + "\x1b", "1:103", "'\\x1b'"},
                            {"@ . $", "1:3", "a dot in a map whose floor is spaces"},
                            {"@.\n\n@ $", "3:2", "a space in a map whose floor is dots", "0\n"},
                            {"@\t$", "1:2", "a tab"},
                            {"@.а", "1:3", "U+0430"},
                            {std::string("@$\n\n$@$\n\n") + '\0', "5:1", "a compressed file", "1\n2\n"},
                            {"@. -> 0\n.$", "2:1", "to end at its '->'"},
                            {"-> 1\n@.$", "1:1", "a map before it"},
                            {"1)\n2)\n@.$", "2:1", "the first row"},
                            {"@.\n\n2)", "4:1", "no map", "0\n"},
                            {"@..\n.$", "2:3", "found a row 2 wide, expected 3 like line 1 (--pad"},
                            {"@.\n..$", "2:3", "found a row 3 wide, expected 2"},
                            {" @.\n.$", "2:1", "an indent of 0, expected 1"},
                            {"2 2\n@.", "3:1", "expected 2 rows"},
                            {"1 2\n@.\n.$", "3:1", "more rows"},
                            {"1 2\n@ $", "2:3", "as the size line says"},
                            {"0 2\n@.", "1:1", "one row and one column at least"},
                            {"3\n@.$", "1:1", "a size line"},
                            {"@.\n1 2", "3:1", "no map", "0\n"},
                            {"@ $\n1 1\n@", "2:1", "one map"},
                            {"  12\na @.\nc .$", "3:1", "the label 'b'"},
                            {many_labels, "28:1", "at most 26"},
                            {"10000001 1\n@", "1:1", "10^7 rows"},
                            {"1 99999999999999999999\n@", "1:1", "10^7 columns"},
                            {"40000 40000\n@", "1:1", "10^9 cells"}}) {
        check_fault(run(fault.input), fault);
    }
}

BOOST_AUTO_TEST_CASE(show_and_json_tell_gold_taken_from_gold_out_of_reach) {
    Settings settings;
    settings.show = true;
    check_answer(
        run("@$#.Z\n..#$.", settings),
        "1\n+-----+\n|@$# Z|\n|..#! |\n+-----+\n$ gold taken, ! gold out of reach, . floor in reach\n");
    settings = {{}, Format::json, true};
    check_answer(run("@$#$\n\n@.", settings),
                 R"({"collected":1,"total":2,"taken":[[1,2]],"missed":[[1,4]],"route":[[1,1],[1,2]]}
{"collected":0,"total":0,"taken":[],"missed":[],"route":[[1,1]]}
)");
}

}  // namespace
}  // namespace solverkit::rogue
