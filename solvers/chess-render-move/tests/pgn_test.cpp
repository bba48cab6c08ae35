#include <utility>

#include "common/tests/checks.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

namespace solverkit::chess {
namespace {

using testing::check_answer;
using testing::check_fault;
using testing::Fault;

testing::Transcript final_positions(const std::string& pgn) { return run(pgn, final_fen(Input::pgn)); }

std::string from_fen(const std::string& fen) { return "[FEN \"" + fen + "\"]\n"; }

constexpr const char* at_start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n";
constexpr const char* after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n";
constexpr const char* after_f6 = "rnbqkbnr/ppppp1pp/5p2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n";
constexpr const char* after_nf3 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2\n";

BOOST_AUTO_TEST_CASE(one_game_may_be_written_in_many_ways) {
    for (const char* const pgn :
         {"e4 e5 Nf3",
          "1.e4 1...e5 2.Nf3 *",
          "1 e4 1. ... e5 2 nf3 1/2-1/2",
          "1. e2-e4 e7e5 2. Ng1-f3 ½-½",
          "1. Pe4 e5 2. g1f3 \xbd-\xbd",
          "1. 5254 57-55 2. 7163",
          "1. e4 1…e5 2. ♘f3± 1–0",
          "1. e4!? $1 e5$2 +/- 2. N1f3?! ∞ 0-1 0-1",
          "1. e4 {[%clk 0:05:00] ( ;} e5 ; {\n2. Ngf3{a\n\n[b]\n}",
          "1. 52 54 57 55 2. 71 63",
          "1. e4 N e5TN 2. Nf3N",
          "1. e4 e5 N 2. Nf3 N",
          "1. e4 e5 2. Nf3 1 - 0",
          "1. e4 e5 2. Nf3 0 -1 0- 1",
          "1. e4 e5 2. Nf3 1/2 - 1/2",
          "1 e4 e5 2 Nf3 ½ – ½",
          "1.e4 e52.Nf31-0",
          "1 e4 e52 Nf3½-½",
          "1. 5254 57552. 7163",
          "[Event \"a [b] c\nd\"\n] 1. e4 e5 2. Nf3",
          "1. e4\n\n1. ... e5\n\n2. Nf3",
          "[Variant \"REGULAR\"] e4 e5 Nf3",
          "1. e4 (1. d4 {)} (1. c4 *) 1-0) e5 (\n1... c5\n) 2. Nf3",
          "%escaped {\n1. e4 e5\n% (\n2. Nf3\x1a\n",
          "[White \"M\xfcller\"]\n\n\n[Black \"é\"]\n{c}\n[Round \"1\"]\n1. e4\n\ne5 2. Nf3",
          R"([Event "The "Big"] [one\"] [Site "C:\"][ Round  "a \"b\"" ] 1. e4 {"]} e5 Nf3)",
          "[Variant \"standard\"]\n1. e4 e5 2. Nf3 1-0 {after the end}"}) {
        BOOST_TEST_CONTEXT(pgn) { check_answer(final_positions(pgn), after_nf3); }
    }
}

BOOST_AUTO_TEST_CASE(special_moves_may_be_written_in_many_ways) {
    const std::string setup = from_fen("8/1P4k1/8/3pP3/8/8/8/R3K2R w KQ d6 0 1");
    const auto check_forms = [&](std::initializer_list<const char*> moves, const std::string& fen) {
        for (const char* const move : moves) {
            BOOST_TEST_CONTEXT(move) { check_answer(final_positions(setup + move), fen); }
        }
    };
    check_forms({"O-O", "0-0", "o-o!", "O–O", "e1g1", "Ke1-g1", "5171", "00", "e1h1", "51 81", "0-01-0"},
                "8/1P4k1/8/3pP3/8/8/8/R4RK1 b - - 1 1\n");
    check_forms({"O-O-O", "0-0-0", "e1c1", "000", "e1a1", "0-0-00-1"},
                "8/1P4k1/8/3pP3/8/8/8/2KR3R b - - 1 1\n");
    check_forms({"b8=R", "b8R", "b8(R)", "b8/R", "b7b8r", "b8=♖", "27282", "27 28 R"},
                "1R6/6k1/8/3pP3/8/8/8/R3K2R b KQ - 0 1\n");
    check_forms({"exd6", "exd6 e.p.", "exd6e.p.", "exd6ep", "ed6 ep", "e5:d6", "e×d6", "ed", "exd", "e:d+",
                 "ed e.p.", "edep"},
                "8/1P4k1/3P4/8/8/8/8/R3K2R b KQ - 0 1\n");
    check_forms({"--", "Z0", "0000", "--!"}, "8/1P4k1/8/3pP3/8/8/8/R3K2R b KQ - 1 1\n");
}

BOOST_AUTO_TEST_CASE(a_capture_may_give_only_its_files_where_one_legal_move_fits) {
    check_answer(final_positions("1. e4 d5\n\n2. ed Qxd5"),
                 "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3\n");
    const std::string doubled = from_fen("1r5k/2P5/8/1p1p4/2P5/3p4/2P5/K7 w");
    check_answer(final_positions(doubled + "cb"), "1r5k/2P5/8/1P1p4/8/3p4/2P5/K7 b - - 0 1\n");
    for (const char* const promotion : {"cb=N", "cxbN", "cb(N)"})
        check_answer(final_positions(doubled + promotion), "1N5k/8/8/1p1p4/2P5/3p4/2P5/K7 b - - 0 1\n");
    check_fault(final_positions(doubled + "cd"), {"", "2:1", "is ambiguous: cxd3 or cxd5"});
    check_fault(final_positions(doubled + "cd=Q"), {"", "2:1", "only a pawn that reaches its last rank"});
    check_fault(final_positions("1. ed"), {"", "1:4", "no pawn can capture"});
}

BOOST_AUTO_TEST_CASE(games_are_told_apart_without_blank_lines_results_or_moves) {
    const std::string both = std::string(after_e4) + after_nf3;
    check_answer(final_positions("[Event \"a\"]\n1. e4\n[Site \"b\"]\n1. e4 e5 2. Nf3"), both);
    check_answer(final_positions("1. e4 1 - 0 1. e4 e5 2. Nf3"), both);
    check_answer(final_positions("1. e4 1-0 1. e4 e5 2. Nf3 *"), both);
    check_answer(final_positions(R"([Event "a"] e4 * [Event "b"][Site "c"] e4 e5 Nf3)"), both);
    check_answer(final_positions("[Event \"a\"]\n[Event \"b\"]\n*\n[Event \"c\"]"),
                 std::string(at_start) + at_start + at_start);
    check_answer(final_positions(" \n{no game}"), "");
}

BOOST_AUTO_TEST_CASE(a_spaced_result_may_be_broken_across_lines) {
    for (const std::string result : {"1 -\n0", "1\n- 0", "1\n-\n0", "1-\n0", "1\n-0", "0 - \r\n 1", "0\r– 1",
                                     "1\n\n-\n\n0", "1/2-\n1/2", "½ -\n½", "½\n- ½"}) {
        BOOST_TEST_CONTEXT(result) {
            check_answer(final_positions("1. e4 " + result), after_e4);
            check_answer(final_positions("1. e4 " + result + " 1. e4 f6"), std::string(after_e4) + after_f6);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_line_that_only_seems_to_end_in_part_of_a_result_is_read_as_it_stands) {
    check_answer(final_positions("{é} 1\ne4 e5 2\nNf3"), after_nf3);
    check_answer(final_positions("1\n{" + std::string(300'000, 'x') + "} e4"), after_e4);
    check_answer(final_positions("1\n\n\n\n\n\ne4"), after_e4);
    check_answer(final_positions("1. e4 1/2 -"), after_e4);
    check_fault(final_positions("1. e4 0 -\n1. e5"), {"", "1:7", "1...0 is no move"});
    check_fault(final_positions("1. e4 0"), {"", "1:7", "1...0 is no move"});
}

BOOST_AUTO_TEST_CASE(a_bad_game_is_reported_and_the_next_is_still_played) {
    const std::string knights = from_fen("4k3/8/1n3n2/8/8/8/8/4K3 b - - 0 14");
    for (Fault fault : std::vector<Fault>{
             {knights + "14...Nd7", "2:6", "game 1: 14...Nd7 is ambiguous: Nbd7 or Nfd7"},
             {"1. e5 e6 2. Qq", "1:4", "game 1: 1.e5 is illegal"},
             {"1. e4 e5 2. Nf6", "1:13", "it is White's turn, and no such white knight can reach f6"},
             {"1. e4 d5 2. d5", "1:13", "illegal"},
             {"1. e4=Q", "1:4", "only a pawn that reaches its last rank"},
             {"1. e4 f5 2. Qh5+ --", "1:18", "null move"},
             {"1. e4 \x1b[2J", "1:7", "1...'\\x1b' is no move"},
             {"1. e4 N f6", "1:9", "1...f6 is ambiguous"},
             {"1. e4 N\nf6!", "2:1", "write Nf6! for the knight"},
             {"1. d4 c5 2. a3 Nc6 3. a4 N cxd4", "1:28", "write Ncxd4 for the knight"},
             {"1. N f3", "1:4", "is no move"},
             {"1. e4 e5 2. N f3", "1:13", "is no move"},
             {"1. " + std::string(256, 'x'), "1:4", "255 bytes"},
             {"[Variant \"Chess960\"]\n1. e4", "1:11", "the variant 'Chess960'"},
             {from_fen("1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq") + "1. O-O", "1:7", "Chess960"},
             {from_fen("1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb") + "1. O-O", "1:7", "Chess960"},
             {from_fen("r2k3r/8/8/8/8/8/8/R2K3R w HAha"), "1:7", "Chess960"},
             {from_fen("4k3/8/8/8/8/8/8/4K1R1 w K"), "1:7", "Chess960"},
             {from_fen("8/8/8/8/8/8/8/8 w - -"), "1:7", "FEN tag: found 0 white kings"},
             {"1. e4 [better is d4] e5", "1:7", "expected a tag"},
             {"1. e4\n\ne9\n2. Nf3", "3:1", "found 'e9' inside a game"},
             {"1. Кf3", "1:4", "U+041A"},
             {"1. e4 (1. d4 {a\nb} (\n1. c4)", "1:7", "variation that is never closed"},
             {"1. e4 {never closed", "1:7", "comment that is never closed"}}) {
        fault.output_before = after_e4;
        for (const char* const next :
             {"\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\"]\n1. e4 *",
              "\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\"]\n1. e4 {x} *"}) {
            check_fault(final_positions(fault.input + next), fault);
        }
    }
}

BOOST_AUTO_TEST_CASE(what_leaves_the_main_line_clear_gets_one_warning) {
    const std::string two = std::string(after_e4) + after_e4;
    const std::string start = from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq");
    for (const Fault& damage : std::vector<Fault>{
             {"1. e4 * )))}] 1. e4 *", "1:9", "')' closes nothing", two},
             {"1. e4 2. e5 9. Nf3", "1:7", "where Black's move 1 is due", after_nf3},
             {"1. e4 e5 2... Nf3", "1:10", "where White's move 2 is due", after_nf3},
             {"1. e4 *\nRound 2\n1. e4", "2:1", "'Round 2' is no part of a game", two},
             {"1. e4 *\nde la Bourdonnais\n1. e4", "2:1", "heading", two},
             {"1. e4\n\nRound 2\n\n1. e4", "3:1", "heading", two},
             {"1. e4 {open\n[Event \"b\"]\n1. d4 *\n} e5 2. Nf3", "2:1", "part of a comment", after_nf3},
             {"1. e4 {open\n\n1. d4 *\n} e5 2. Nf3", "3:1", "part of a comment", after_nf3},
             {"1. e4 e5 2. Nf3 (2. f4\n\n1. d4 )", "3:1", "part of a variation", after_nf3},
             {"1. e4 {open 1-0\n1. d4 *\n1. c4 } e5 2. Nf3", "2:1", "part of a comment", after_nf3},
             {"1. e4 {open 1 - 0\n1. d4 *\n} e5 2. Nf3", "2:1", "part of a comment", after_nf3},
             {"[Round 1]\n1. e4", "1:1", "is read as '1'", after_e4},
             {"[Site \"a\"\n1. e4", "1:1", "is read as 'a'", after_e4},
             {"[White \"a] " + from_fen("4k3/8/8/8/8/8/8/4K3"), "1:1", "'White'",
              "4k3/8/8/8/8/8/8/4K3 w - - 0 1\n"},
             {"[Site \"a\"]\n" + from_fen("8/8") + start + "e4", "3:7", "replaces another", after_e4},
             {"1. e4 1-0 0-1", "1:11", "follows another result", after_e4},
             {"1. e4 *\n7.", "2:1", "has no move", after_e4}}) {
        BOOST_TEST_CONTEXT(damage.input) {
            testing::Transcript transcript = final_positions(damage.input);
            BOOST_TEST(!std::exchange(transcript.failed, true));
            check_fault(transcript, {"", damage.position + ": warning", damage.cause, damage.output_before});
        }
    }
}

BOOST_AUTO_TEST_CASE(a_file_of_nothing_but_headings_is_an_error) {
    const testing::Transcript transcript = final_positions("My games\nRound 1\n");
    BOOST_TEST((transcript.failed && transcript.output.empty()));
    testing::check_contains(transcript.messages, "in:3:1: found nothing but headings");
}

BOOST_AUTO_TEST_CASE(among_tags_only_the_first_name_or_a_blank_line_lets_a_repeat_open_a_game) {
    check_answer(final_positions("[A \"1\"]\n[B \"1\"]\n[B \"2\"]\ne4"), after_e4);
    check_answer(final_positions("[A \"1\"]\n[B \"1\"]\n\n[B \"2\"]\ne4"), std::string(at_start) + after_e4);
}

BOOST_AUTO_TEST_CASE(a_number_that_is_due_is_no_square) {
    const std::string moves = "10 52 54 57 55 11 71 63";
    check_answer(final_positions(moves), after_nf3);
}

BOOST_AUTO_TEST_CASE(letters_of_other_languages_replace_the_english_ones) {
    const auto with_letters = [](const char* letters, const std::string& pgn) {
        Settings settings = final_fen(Input::pgn);
        settings.letters = Letters::parse(letters).value();
        return run(pgn, settings);
    };
    check_answer(with_letters("KDTLS", "1. e4 e5 2. Sf3"), after_nf3);
    check_answer(with_letters("КрФЛСК", "1. e4 e5 2. Кf3"), after_nf3);
    check_answer(with_letters("КрФЛСК", "1. е4 с5 2. а3 d5 3. ехd5"),
                 "rnbqkbnr/pp2pppp/8/2pP4/8/P7/1PPP1PPP/RNBQKBNR b KQkq - 0 3\n");
    check_fault(with_letters("KDTLS", "1. е4"), {"", "1:4", "U+0435"});
    check_answer(with_letters("RDTFC", from_fen("6k1/P7/8/8/8/8/8/4K2R w K") + "O-O Rg7 a8=T"),
                 "R7/6k1/8/8/8/8/8/5RK1 b - - 0 2\n");
    check_answer(final_positions("1. e4 TN f6"), after_f6);
    check_answer(with_letters("KDTLS", "1. e4 N f6"), after_f6);  // No piece is an N there.
    check_fault(with_letters("KDTLS", "1. Nf3"), {"", "1:4", "is no move"});
    for (const char* const bad : {"", "KDTL", "KDTLL", "kdtls", "KDTL1"}) BOOST_TEST(!Letters::parse(bad));
}

BOOST_AUTO_TEST_CASE(nesting_and_tags_have_limits) {
    const std::string deepest = "1. e4 " + std::string(10'000, '(');
    check_answer(final_positions(deepest + std::string(10'000, ')')), after_e4);
    check_fault(final_positions(deepest + '('), {"", "1:10007", "10000 deep"});
    std::string tags;
    for (int tag = 0; tag <= 1000; ++tag) tags += "[T" + std::to_string(tag) + " \"\"]\n";
    check_fault(final_positions(tags), {"", "1001:2", "1000 tags"});
}

BOOST_AUTO_TEST_CASE(game_and_ply_pick_one_position) {
    const std::string pgn = "1. Ke7 * 1. e4 e5 2. Nf3 Nc6 * 1. e4 *";
    Settings settings;
    settings.format = Format::fen;
    settings.game = 3;
    check_answer(run(pgn, settings), std::string(at_start) + after_e4);
    settings.game = 1;
    check_fault(run(pgn, settings), {"", "1:4", "game 1", at_start});
    settings.ply = 3;
    settings.game = 2;
    check_answer(run(pgn, settings), after_nf3);
    settings.game = 3;
    check_fault(run(pgn, settings), {"", "1:1", "game 3: found the end at ply 1, expected ply 3"});
    settings.ply = 1;
    settings.more_plies = {{0, 0}};
    settings.more_games = {{2, 2}};
    check_answer(run(pgn, settings), std::string(at_start) + after_e4 + at_start + after_e4);
    settings.more_games = {};
    settings.game = 4;
    check_fault(run(pgn, settings), {"", "2:1", "found 3 games, expected game 4"});
}

BOOST_AUTO_TEST_CASE(an_open_range_runs_to_the_end_and_needs_only_its_first) {
    const std::string pgn = "1. Ke7 * 1. e4 * 1. e4 e5 2. Nf3 *";
    const auto from = [&](std::int64_t game, std::int64_t ply) {
        Settings settings;
        settings.format = Format::fen;
        settings.game = game;
        settings.more_games = parse_ranges(std::to_string(game) + '-', 1);
        settings.ply = ply;
        settings.more_plies = parse_ranges(std::to_string(ply) + '-', 0);
        return run(pgn, settings);
    };
    const std::string after_e5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n";
    check_answer(from(2, 1), std::string(after_e4) + after_e4 + after_e5 + after_nf3);
    check_fault(from(2, 3), {"", "1:1", "game 2: found the end at ply 1, expected ply 3", after_nf3});
    check_fault(from(4, 0), {"", "2:1", "found 3 games, expected game 4"});
}

BOOST_AUTO_TEST_CASE(pgn_is_recognised_by_how_it_opens) {
    for (const char* const pgn : {"\n [Event \"a\"] e4", "{note} e4", "1.e4", "% x\ne4"})
        check_answer(run(pgn, final_fen()), after_e4);
    check_answer(run("e4 e5", final_fen()), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1\n");
}

}  // namespace
}  // namespace solverkit::chess
