#include <random>
#include <tuple>

#include "common/tests/checks.hpp"
#include "solvers/chess-render-move/chess.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

namespace solverkit::chess {
namespace {

using Words = std::vector<std::string>;

/// Calls `visit` with each position of a seeded game, and the move that is played in it.
template <typename Visit>
void play_at_random(std::mt19937& random, int plies, const Visit& visit) {
    Position position;
    for (int ply = 0; ply < plies; ++ply) {
        const std::vector<Move> moves = legal_moves(position);
        if (moves.empty()) return;
        const Move move = moves[random() % moves.size()];
        visit(position, move);
        position.play(move);
    }
}

std::string in_digits(Move move, const char* link) {
    const auto digits = [](Square square) { return std::to_string(10 * square.file() + square.rank() + 11); };
    return digits(move.from) + link + digits(move.to);
}

testing::Transcript every_position(const Words& words, Input input) {
    std::string text;
    for (const std::string& word : words) text += word + ' ';
    Settings settings = final_fen(input);
    settings.final_only = false;
    return run(text, settings);
}

/// Puts in, drops or changes one word, and checks that it shows.
void check_one_change(const Words& words, std::mt19937& random, Input input) {
    const testing::Transcript before = every_position(words, input);
    Words changed = words;
    const auto place = changed.begin() + static_cast<int>(random() % words.size());
    const std::string& other = words[random() % words.size()];
    const auto is_number = [](const std::string& word) { return word.back() == '.'; };
    // As the manual says, a move number may be left out or repeated.
    const std::size_t way = random() % 3;
    if (way == 0 && !is_number(*place)) changed.erase(place);
    if (way == 1 && !is_number(other)) changed.insert(place, other);
    if (way == 2) *place = is_number(*place) ? "7" + *place : other;
    if (changed != words) BOOST_TEST(!(every_position(changed, input) == before));
}

BOOST_AUTO_TEST_CASE(no_change_to_a_move_or_a_number_passes_in_silence) {
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 1500; ++round) {
        Words pgn;
        Words commands;
        play_at_random(random, 24, [&](const Position& position, Move move) {
            if (position.turn() == Color::white)
                pgn.push_back(std::to_string(position.state().move_number) + '.');
            commands.push_back(move.from.name() + move.to.name() + capital_letter(move.promotion));
            const Words forms{to_san(position, move), commands.back(), in_digits(move, ""),
                              in_digits(move, " ")};
            pgn.push_back(forms[move.promotion == Kind::none ? round % 4 : 0]);
        });
        BOOST_TEST_REQUIRE(every_position(pgn, Input::pgn).messages == "");
        check_one_change(pgn, random, Input::pgn);
        check_one_change(commands, random, Input::moves);
    }
}

BOOST_AUTO_TEST_CASE(every_legal_move_reads_back_from_its_san) {
    std::mt19937 random(2);
    for (int game = 0; game < 30; ++game) {
        play_at_random(random, 200, [](const Position& position, Move /*played*/) {
            for (const Move move : legal_moves(position)) {
                const Move read = resolve_san(position, to_san(position, move));
                if (read.from != move.from || read.to != move.to || read.promotion != move.promotion)
                    BOOST_FAIL(to_san(position, move));
            }
        });
    }
}

BOOST_AUTO_TEST_CASE(the_shortcut_plays_only_what_the_general_way_plays) {
    std::mt19937 random(5);
    int shortcuts = 0;
    const auto pick = [&](std::string_view choices) { return choices[random() % choices.size()]; };
    for (int game = 0; game < 40; ++game) {
        play_at_random(random, 200, [&](const Position& position, Move played) {
            for (int attempt = 0; attempt < 60; ++attempt) {
                std::string text{pick("KQRBN    x"), pick("abcdefgh18          "),
                                 pick("x  "),        pick("abcdefgh"),
                                 pick("12345678"),   pick("+   ")};
                text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
                if (attempt == 0) text = to_san(position, played);
                Position fast = position;
                Position slow = position;
                if (!play_usual_san(fast, text).is_null()) {
                    slow.play(resolve_san(slow, text));
                    ++shortcuts;
                }
                const auto parts = [](const Position& of) {
                    const State& state = of.state();
                    return std::tuple(of.placement(), state.turn, state.castling_rooks, state.en_passant,
                                      state.halfmove_clock, state.move_number, of.occupied(), perft(of, 1));
                };
                if (parts(fast) != parts(slow)) BOOST_FAIL(text);
            }
        });
    }
    BOOST_TEST(shortcuts > 10'000);
}

BOOST_AUTO_TEST_CASE(san_says_no_more_than_it_must) {
    const Game queens("8/7k/8/8/Q2Q4/8/8/Q3K3 w");
    BOOST_TEST(queens.san("a4d1") == "Qa4d1");
    BOOST_TEST(queens.san("a1d1") == "Q1d1");
    BOOST_TEST(queens.san("d4d1") == "Qdd1");
    BOOST_TEST(queens.san("d4h4") == "Qh4+");
    BOOST_TEST(Game("4k3/8/8/8/1b6/2N5/8/4K1N1 w").san("g1e2") == "Ne2");  // The other knight is pinned.
    const Game special("1n4k1/P4ppp/8/3pP3/8/8/8/R3K2R w KQ d6");
    BOOST_TEST(special.san("e5d6") == "exd6");
    BOOST_TEST(special.san("a7b8q") == "axb8=Q#");
    BOOST_TEST(special.san("e1c1") == "O-O-O");
}

BOOST_AUTO_TEST_CASE(a_game_is_unchanged_by_a_bad_move_and_undoes_to_its_start) {
    Game game;
    BOOST_TEST(game.ascii() == run("").output);
    testing::check_throws([&] { game.play("Nf6"); }, "'Nf6' is illegal");
    testing::check_throws([&] { game.play("--"); }, "may not pass");
    testing::check_throws([] { Game("8/8/8/8/8/8/8/8"); }, "0 white kings");
    BOOST_TEST(game.fen() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

    std::mt19937 random(3);
    Words fens;
    play_at_random(random, 150, [&](const Position& position, Move move) {
        fens.push_back(game.fen());
        game.play(to_san(position, move));
    });
    for (; !fens.empty(); fens.pop_back()) BOOST_TEST((game.undo() && game.fen() == fens.back()));
    BOOST_TEST(!game.undo());
}

BOOST_AUTO_TEST_CASE(written_positions_read_back_unchanged) {
    std::mt19937 random(4);
    for (int game = 0; game < 50; ++game) {
        Words moves;
        play_at_random(random, 120,
                       [&](const Position& position, Move move) { moves.push_back(to_san(position, move)); });
        const std::string fens = every_position(moves, Input::pgn).output;
        testing::check_answer(run(fens, final_fen()), fens);
    }
}

BOOST_AUTO_TEST_CASE(a_line_of_a_position_may_be_short_or_epd_and_a_bad_one_costs_only_itself) {
    const std::string empty = "8/8/8/8/8/8/8/8";
    testing::check_answer(
        run("# puzzles\n" + empty + "\n\n" + empty + " b Hq - bm Qh7#; hmvc 3; fmvn 9; # x", final_fen()),
        empty + " w - - 0 1\n" + empty + " b Kq - 3 9\n");
    testing::check_fault(run(empty + " w KX\n" + empty, final_fen()),
                         {"", "1:19", "game 1: found 'KX'", empty + " w - - 0 1\n"});
    Settings legal = final_fen();
    legal.legal = true;
    testing::check_fault(run(empty, legal), {"", "1:1", "0 white kings"});
}

BOOST_AUTO_TEST_CASE(the_spaces_of_a_fen_may_be_underscores) {
    const std::string placement = "4k3/8/8/8/8/8/4P3/4K3";
    for (const char* const rest : {"_b_-_-_0_7", "_b - -_0 7_", "_b_-_-_bm_Kd7;_fmvn_7"})
        testing::check_answer(run(placement + rest, final_fen()), placement + " b - - 0 7\n");
}

/// As JSON, so that it shows their values.
std::string tags_of(const std::string& operations) {
    Settings settings = final_fen();
    settings.format = Format::json;
    const testing::Transcript transcript = run("4k3/8/8/8/8/8/4P3/4K3 w - - " + operations, settings);
    if (transcript.failed) return "refused";
    const std::size_t start = transcript.output.rfind(":{") + 2;
    return transcript.output.substr(start, transcript.output.rfind("}}") - start);
}

BOOST_AUTO_TEST_CASE(the_last_operation_needs_no_semicolon) {
    BOOST_TEST(tags_of("bm e4") == R"("bm":"e4")");
    BOOST_TEST(tags_of("bm e4 e3 # two") == R"("bm":"e4 e3")");
    BOOST_TEST(tags_of("0 1 D1 6") == R"("D1":"6")");
    BOOST_TEST(tags_of(R"(c1 "a # b")") == R"("c1":"a # b")");
    BOOST_TEST(tags_of("draw_offer") == R"("draw_offer":"")");
    BOOST_TEST(tags_of(R"(bm e4; id "a")") == R"("bm":"e4","id":"a")");
    for (const char* const stray :
         {"0 1 word", "0 1 2", "0 1 moves e2e4", "e4 Kd7", "0 1 k7/8/8/8/8/8/8/K7 w"})
        BOOST_TEST(tags_of(stray) == "refused");
}

BOOST_AUTO_TEST_CASE(a_string_of_an_operation_may_hold_escaped_quotes) {
    BOOST_TEST(tags_of(R"(c0 "x \"y\"";)") == R"("c0":"x \"y\"")");
    BOOST_TEST(tags_of(R"(c0 "one \"; two"; id "\\")") == R"("c0":"one \"; two","id":"\\")");
    BOOST_TEST(tags_of(R"(c0 "C:\"; c1 "D:\";)") == R"("c0":"C:\\","c1":"D:\\")");
    BOOST_TEST(tags_of(R"(c0 "open;)") == "refused");
}

BOOST_AUTO_TEST_CASE(a_list_is_numbers_and_rising_ranges) {
    const std::vector<Range> ranges = parse_ranges("2-4,7", 1);
    for (int number = 0; number < 9; ++number)
        BOOST_TEST(is_wanted(number, 7, ranges) == ((number >= 2 && number <= 4) || number == 7));
    for (const char* const bad : {"", "0", "4-2", "1,", "1-,3", "0-", "-1", "1 2", "99999999999999999999"})
        BOOST_TEST(parse_ranges(bad, 1).empty());
}

}  // namespace

}  // namespace solverkit::chess
