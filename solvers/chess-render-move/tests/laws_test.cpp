#include <random>

#include "common/tests/checks.hpp"
#include "solvers/chess-render-move/laws/intent.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

namespace solverkit::chess {
namespace {

constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr std::string_view kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

testing::Transcript run_legally(std::string_view fen, const std::string& commands) {
    Settings settings = final_fen();
    settings.legal = true;
    settings.start = parse_fen(fen);
    return run(commands, settings);
}

std::string fen_of(const Position& position) {
    MemorySink sink;
    SinkOutput writer(sink);
    write_fen(writer, setup_of(position));
    writer.flush();
    return sink.text;
}

/// For each target, the origins from which some legal move goes there.
std::array<Bits, 64> origins_found_backwards(const Position& position) {
    std::array<Bits, 64> origins{};
    for (std::uint8_t to = 0; to < 64; ++to) {
        for (int from = 0; from < 64; ++from) {
            const Intent intent{Kind::none, bit(Square(from)), Square(to)};
            origins[to] |= legal_origins(position, intent);
        }
    }
    return origins;
}

// The standard test positions, with their published counts.
BOOST_AUTO_TEST_CASE(perft_matches_the_published_counts) {
    const auto count = [](std::string_view fen, int depth) { return perft(Position(parse_fen(fen)), depth); };
    BOOST_TEST(count(start_fen, 0) == 1);
    BOOST_TEST(count(start_fen, 5) == 4'865'609);
    BOOST_TEST(count(kiwipete, 4) == 4'085'603);
    BOOST_TEST(count("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6) == 11'030'083);
    BOOST_TEST(count("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4) == 422'333);
    BOOST_TEST(count("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4) == 2'103'487);
    BOOST_TEST(count("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4) ==
               3'894'594);
}

BOOST_AUTO_TEST_CASE(resolving_backwards_finds_the_generated_moves_and_undo_restores_everything) {
    std::mt19937 random(3);
    for (int game = 0; game < 20; ++game) {
        Position position(parse_fen(game % 2 == 0 ? start_fen : kiwipete));
        for (int ply = 0; ply < 100; ++ply) {
            const std::vector<Move> moves = legal_moves(position);
            const std::string before = fen_of(position);
            std::array<Bits, 64> origins{};
            for (const Move move : moves) {
                origins[move.to.index()] |= bit(move.from);
                position.undo(position.play(move));
            }
            BOOST_TEST_REQUIRE(fen_of(position) == before);
            BOOST_TEST_REQUIRE((origins == origins_found_backwards(position)), before);
            if (moves.empty()) break;
            position.play(moves[random() % moves.size()]);
        }
    }
}

BOOST_AUTO_TEST_CASE(undo_restores_castling_en_passant_and_the_clocks) {
    const std::string fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 7 30";
    testing::check_answer(run_legally(fen, "e5d6 e8c8 e1g1"), "2kr3r/8/3P4/8/8/8/8/R4RK1 b - - 2 31\n");
    testing::check_answer(run_legally(fen, "e5d6 e8c8 e1g1 undo undo undo undo"), fen + '\n');
}

BOOST_AUTO_TEST_CASE(legal_play_takes_san_beside_commands) {
    const std::string fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2\n";
    testing::check_answer(run_legally(start_fen, "e4\ne7 e5 Nc3 undo Nf3! # a comment"), fen);
    testing::check_answer(run_legally(start_fen, "e2e4!, e5; 71 63"), fen);
    testing::check_fault(run_legally(start_fen, "e4 e5"), {"", "1:1", "there is no piece on e4"});
    testing::check_fault(run_legally(start_fen, "--"), {"", "1:1", "is no move"});
}

BOOST_AUTO_TEST_CASE(the_laws_assert_what_they_need) {
    testing::check_asserts([] { Position().play({{4, 3}, {4, 4}}); });
    testing::check_asserts([] { first_square(0); });
    testing::check_asserts([] { Square(8, 0); });
}

BOOST_AUTO_TEST_CASE(an_illegal_move_says_why) {
    const auto check_reason = [](std::string_view fen, const std::string& move, const std::string& reason) {
        testing::check_fault(run_legally(fen, move), {move, "1:1", reason});
    };
    check_reason(start_fen, "e7e5", "it is White's turn, and e7 holds a black pawn");
    check_reason(start_fen, "e4e5", "there is no piece on e4");
    check_reason(start_fen, "f1c4", "blocked by the white pawn on e2");
    check_reason(start_fen, "b1d2", "blocked by the white pawn on d2");
    check_reason(start_fen, "b1b3", "a knight does not move from b1 to b3");
    check_reason(start_fen, "e2d3", "nothing to capture on d3");
    check_reason(start_fen, "e1g1", "castling is blocked by the white bishop on f1");
    check_reason("4k3/8/8/8/1b6/2N5/8/4K3 w - -", "c3e4",
                 "leaves the king in check from the black bishop on b4");
    check_reason("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", "lost the right to castle");
    check_reason("4k3/4r3/8/8/8/8/8/R3K2R w K -", "e1g1", "out of check");
    check_reason("4k3/5r2/8/8/8/8/8/R3K2R w K -", "e1g1", "through or into check");
    check_reason("4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8", "a promotion needs its letter");
}

BOOST_AUTO_TEST_CASE(a_bad_fen_names_its_fault) {
    for (const auto& [fen, fault] : {std::pair{"", "8 ranks"},
                                     {"4k3/8/8/8/8/8/4K3 w - -", "8 ranks"},
                                     {"4k4/8/8/8/8/8/8/4K3 w - -", "8 squares in rank 8"},
                                     {"4k3/8/8/8/8/8/8/8K w - -", "8 squares in rank 1"},
                                     {"4k3/8/8/8/8/8/8/4X3 w - -", "found 'X'"},
                                     {"4k3/8/8/8/8/8/8/4K3 x", "side to move"},
                                     {"4k3/8/8/8/8/8/8//4K3 w", "8 ranks"},
                                     {"4k3/8/8/8/8/8//88 w", "8 squares in rank 2"},
                                     {"4k3/8/8/8/8/8/8/4K3 w - - id \"a;", "closing quote"},
                                     {"4k3/8/8/8/8/8/8/4K3 w KQx - id a;", "castling"},
                                     {"4k3/8/8/8/8/8/8/4K3 w KK -", "castling"},
                                     {"4k3/8/8/8/8/8/8/4K3 w - e3", "on rank 6"},
                                     {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock"},
                                     {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "six fields"},
                                     {"8/8/8/8/8/8/8/4K3 w - -", "0 black kings"},
                                     {"4k3/8/8/8/8/8/8/K3K3 w - -", "2 white kings"},
                                     {"P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn on a8"},
                                     {"4k3/8/8/8/8/8/4R3/4K3 w - -", "Black in check"}}) {
        try {
            BOOST_ERROR("accepted " << fen_of(Position(parse_fen(fen))));
        } catch (const ChessError& error) {
            testing::check_contains(error.what(), fault);
        }
    }
}

BOOST_AUTO_TEST_CASE(rights_that_the_placement_contradicts_are_dropped) {
    BOOST_TEST(fen_of(Position(parse_fen("4k2r/8/8/4P3/8/8/8/R2K3R w KQkq d6"))) ==
               "4k2r/8/8/4P3/8/8/8/R2K3R w k - 0 1\n");
    // None of these is Chess960: the kings have castled, or the two sides' files differ.
    for (const auto& [placement, rights] : {std::pair{"r4rk1/8/8/8/8/8/8/R4RK1", "-"},
                                            {"r3k2r/8/8/8/8/8/8/R2K3R", "kq"},
                                            {"r3k2r/8/8/8/8/8/8/1R2K2R", "Kkq"}}) {
        const std::string opening = std::string(placement) + " w ";
        BOOST_TEST(fen_of(Position(parse_fen(opening + "KQkq"))) == opening + rights + " - 0 1\n");
    }
}

BOOST_AUTO_TEST_CASE(check_mate_and_stalemate_are_told_apart) {
    const auto news = [](std::string_view fen) { return announcement(Position(parse_fen(fen))); };
    BOOST_TEST(news(start_fen) == "");
    BOOST_TEST(news("k7/8/8/8/8/8/8/R3K3 b - -") == "Check.");
    BOOST_TEST(news("k7/1Q6/2K5/8/8/8/8/8 b - -") == "Checkmate: White wins.");
    BOOST_TEST(news("k7/2Q5/2K5/8/8/8/8/8 b - -") == "Stalemate: a draw.");
}

}  // namespace
}  // namespace solverkit::chess
