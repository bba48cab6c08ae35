#include <regex>

#include "common/tests/checks.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

namespace solverkit::chess {
namespace {

BOOST_AUTO_TEST_CASE(a_flipped_board_is_the_board_of_the_position_turned_round) {
    Settings flipped;
    flipped.viewpoint = {Color::black};
    Settings turned;
    turned.start = parse_fen("RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w - -");
    testing::check_answer(run("b1 c3", flipped), run("g8 f6", turned).output);
}

BOOST_AUTO_TEST_CASE(figurines_come_with_their_ranks_and_files) {
    Settings settings;
    settings.format = Format::unicode;
    settings.viewpoint = {Color::black};
    settings.start = parse_fen("kqrbnp2/8/8/8/8/8/8/KQRBNP2 w - -");
    std::string expected = "1 · · ♙ ♘ ♗ ♖ ♕ ♔\n";
    for (char rank = '2'; rank <= '7'; ++rank) expected += rank + std::string(" · · · · · · · ·\n");
    testing::check_answer(run("", settings), expected + "8 · · ♟ ♞ ♝ ♜ ♛ ♚\n  h g f e d c b a\n\n");
}

BOOST_AUTO_TEST_CASE(colour_changes_no_character_and_marks_the_last_move) {
    Settings settings;
    settings.final_only = true;
    const std::string plain = run("b1 c3", settings).output;
    settings.in_color = true;
    BOOST_TEST(std::regex_replace(run("b1 c3", settings).output, std::regex("\x1b\\[[0-9;]*m"), "") == plain);

    settings.format = Format::unicode;
    const std::string marked = "48;5;185m";
    testing::check_contains(run("b1 c3 g8 f6 undo", settings).output, marked + "♘");
    BOOST_TEST(run("b1 c3 undo", settings).output.find(marked) == std::string::npos);
}

}  // namespace
}  // namespace solverkit::chess
