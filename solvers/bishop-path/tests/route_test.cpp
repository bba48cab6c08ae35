#include <random>
#include <solverkit/bishop.hpp>

#include "common/tests/checks.hpp"
#include "solvers/bishop-path/judge/slow_rules.hpp"

namespace solverkit::bishop {
namespace {

bool is_legal_move(const Query& query, const Route& route, std::int64_t move) {
    const Cell from = move == 1 ? query.from : route.stop(move - 1);
    const Cell to = move == route.moves() ? query.to : route.stop(move);
    return query.board.contains(to) && from != to &&
           std::abs(from.row - to.row) == std::abs(from.column - to.column);
}

void check_every_pair(int rows, int columns) {
    int wrong = 0;
    for (int from = 0; from < rows * columns; ++from) {
        int to = 0;
        for (const slow_bishop::Visit visit : slow_bishop::search(rows, columns, from)) {
            const Query query{
                {rows, columns}, {from / columns, from % columns}, {to / columns, to % columns}};
            const Route route(query);
            bool is_right =
                route.moves() == std::max(visit.moves, 0) && route.is_reachable() == (visit.moves >= 0);
            for (std::int64_t move = 1; move <= route.moves(); ++move)
                is_right = is_right && is_legal_move(query, route, move);
            wrong += is_right ? 0 : 1;
            ++to;
        }
    }
    BOOST_TEST(wrong == 0, wrong << " wrong on the board of " << rows << " x " << columns);
}

/// Sides of every order of magnitude.
Query random_query(std::mt19937_64& random) {
    const auto below = [&](std::int64_t limit) { return static_cast<std::int64_t>(random() >> 1) % limit; };
    const Size board{1 + below(max_side >> below(60)), 1 + below(max_side >> below(60))};
    return {board, {below(board.rows), below(board.columns)}, {below(board.rows), below(board.columns)}};
}

BOOST_AUTO_TEST_CASE(every_pair_on_every_board_to_12_by_12_gets_a_legal_shortest_route) {
    for (int rows = 1; rows <= 12; ++rows) {
        for (int columns = 1; columns <= 12; ++columns) check_every_pair(rows, columns);
    }
}

BOOST_AUTO_TEST_CASE(every_pair_on_every_strip_to_5_by_60_gets_a_legal_shortest_route) {
    for (int width = 1; width <= 5; ++width) {
        for (int length = 13; length <= 60; ++length) {
            check_every_pair(width, length);
            check_every_pair(length, width);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_library_gives_both_ends_or_says_what_is_wrong) {
    BOOST_TEST((shortest_route({10, 10}, {0, 0}, {0, 6}) == std::vector<Cell>{{0, 0}, {3, 3}, {0, 6}}));
    BOOST_TEST((shortest_route({8, 8}, {2, 2}, {2, 2}) == std::vector<Cell>{{2, 2}}));
    BOOST_TEST(!shortest_route({8, 8}, {0, 0}, {0, 1}));
    testing::check_throws([] { shortest_route({0, 8}, {0, 0}, {0, 0}); }, "sides from 1");
    testing::check_throws([] { shortest_route({8, 8}, {0, 0}, {8, 0}); }, "(8, 0)");
    testing::check_throws([] { shortest_route({2, max_side}, {0, 0}, {1, max_side - 1}); }, "10^8");
}

BOOST_AUTO_TEST_CASE(the_core_asserts_that_its_cells_are_on_the_board) {
    testing::check_asserts([] { return Route({{8, 8}, {0, 0}, {8, 8}}); });
}

BOOST_AUTO_TEST_CASE(a_strip_two_wide_takes_a_move_for_each_column) {
    BOOST_TEST(Route({{2, max_side}, {0, 0}, {1, max_side - 1}}).moves() == max_side - 1);
}

BOOST_AUTO_TEST_CASE(huge_routes_begin_and_end_legally) {
    std::mt19937_64 random(1);
    for (int round = 0; round < 20'000; ++round) {
        const Query query = random_query(random);
        const Route route(query);
        for (const std::int64_t move :
             {std::int64_t{1}, route.moves() / 2, route.moves() - 1, route.moves()}) {
            if (move >= 1 && move <= route.moves())
                BOOST_TEST(is_legal_move(query, route, move), "round " << round);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_count_survives_transposing_mirroring_and_swapping_the_ends) {
    std::mt19937_64 random(2);
    for (int round = 0; round < 20'000; ++round) {
        const auto [board, from, to] = random_query(random);
        const std::int64_t moves = Route({board, from, to}).moves();
        const std::int64_t last_row = board.rows - 1;
        BOOST_TEST(Route({board, to, from}).moves() == moves);
        BOOST_TEST(
            Route({board, {last_row - from.row, from.column}, {last_row - to.row, to.column}}).moves() ==
            moves);
        BOOST_TEST(
            Route({{board.columns, board.rows}, {from.column, from.row}, {to.column, to.row}}).moves() ==
            moves);
    }
}

}  // namespace
}  // namespace solverkit::bishop
