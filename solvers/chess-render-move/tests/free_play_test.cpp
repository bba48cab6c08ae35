#include <random>
#include <sstream>

#include "common/tests/checks.hpp"
#include "solvers/chess-render-move/judge/slow_rules.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

namespace solverkit::chess {
namespace {

using testing::check_answer;
using testing::check_contains;
using testing::check_fault;
using testing::Fault;

std::string random_commands(std::mt19937& random, int count) {
    std::string text;
    for (int line = 0; line < count; ++line) {
        const char* const files = random() % 2 == 0 ? "ABCDEFGH" : "12345678";
        std::string move{files[random() % 8], "1278123456"[random() % 10], ' ', files[random() % 8],
                         "1812345678"[random() % 10]};
        if (random() % 2 == 0) move += {' ', "QRBN"[random() % 4]};
        text += (random() % 5 == 0 ? "undo" : move) + '\n';
    }
    return text;
}

std::string slow_boards(const std::string& commands) {
    std::istringstream in(commands);
    std::ostringstream out;
    slow_chess::play(in, out, slow_chess::obey);
    return out.str();
}

BOOST_AUTO_TEST_CASE(seeded_games_are_drawn_as_the_plain_solution_draws_them) {
    std::mt19937 random(1);
    for (int game = 0; game < 100; ++game) {
        const std::string commands = random_commands(random, game);
        BOOST_TEST((run(commands).output == slow_boards(commands)), commands);
    }
}

BOOST_AUTO_TEST_CASE(any_game_undone_to_its_start_gives_the_start_board) {
    std::mt19937 random(2);
    Settings settings;
    settings.final_only = true;
    for (int game = 0; game < 200; ++game) {
        std::string commands = random_commands(random, game);
        for (int line = 0; line < game; ++line) commands += "undo\n";
        BOOST_TEST((run(commands, settings).output == slow_boards("")), commands);
    }
}

BOOST_AUTO_TEST_CASE(a_move_may_be_written_in_many_ways) {
    for (const char* const text :
         {"b1 c3", "b1c3", "b1-c3", "B1xC3", "b1 - c3", "2133", "21-33", "\n# go\n\tB1 C3 # x"}) {
        check_answer(run(text), slow_boards("B1 C3\n"));
    }
    for (const char* const text : {"a2a8r", "a2-a8=R", "A2 A8 r", "12182", "12 18 R", "a2 a8 =R"}) {
        check_answer(run(text), slow_boards("A2 A8 R\n"));
    }
    check_answer(run("A2 A8 B1 C3 UNDO, b2 b8 b; e4 e5"),
                 slow_boards("A2 A8\nB1 C3\nundo\nB2 B8 B\nE4 E5\n"));
}

BOOST_AUTO_TEST_CASE(an_idle_letter_and_a_castling_king_get_a_warning) {
    for (const auto& [move, warning] : {std::pair{"B1 C3 Q\n", "promotes no pawn"}, {"E1 G1\n", "--legal"}}) {
        const testing::Transcript transcript = run(move);
        BOOST_TEST((transcript.output == slow_boards(move) && !transcript.failed));
        check_contains(transcript.messages, warning);
    }
}

BOOST_AUTO_TEST_CASE(a_bad_command_is_named_after_the_boards_before_it) {
    const std::string start = slow_boards("");
    for (const Fault& fault : std::vector<Fault>{{"I9 J9", "1:1", "found 'I9'", start},
                                                 {"B1 C3 B9 C3", "1:7", "'B9'", slow_boards("B1 C3\n")},
                                                 {"B1\nC3", "1:3", "the end of the line", start},
                                                 {"B1 33", "1:4", "A1 to H8", start},
                                                 {"B1 C33", "1:6", "the end of the move", start},
                                                 {"A2 A8 K", "1:7", "Q, R, B or N", start},
                                                 {"12185", "1:5", "'5'", start},
                                                 {"undone", "1:1", "'undone'", start}}) {
        check_fault(run(fault.input), fault);
    }
}

BOOST_AUTO_TEST_CASE(ply_counts_commands_and_a_file_of_them_is_one_game) {
    Settings settings;
    settings.format = Format::fen;
    settings.ply = 2;
    check_answer(run("e4 e5 e2 e4 undo", settings),
                 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w - - 0 1\n");
    check_fault(run("e2 e4", settings), {"", "2:1", "expected ply 2"});
    settings.game = 2;
    check_fault(run("e2 e4", settings), {"", "1:1", "found 1 game, expected game 2"});
}

BOOST_AUTO_TEST_CASE(san_in_free_play_gets_a_pointer_to_legal) {
    for (const char* const move : {"Nf3", "e4", "b1c3 O-O", "exd5"})
        testing::check_contains(run(move).messages, "needs --legal");
    for (const char* const typo : {"B1 C9", "hello", "21"})
        BOOST_TEST(run(typo).messages.find("--legal") == std::string::npos);
}

}  // namespace
}  // namespace solverkit::chess
