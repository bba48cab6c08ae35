#include <map>
#include <set>
#include <sstream>

#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/exploring/route.hpp"
#include "solvers/rogue-gold/tests/maps.hpp"

namespace solverkit::rogue {
namespace {

using Walk = std::vector<Point>;

/// Checks the count too.
Walk printed_route(const Rows& map) {
    Settings settings;
    settings.route = true;
    std::istringstream words(output_for(map, settings));
    int count = -1;
    words >> count;
    BOOST_TEST_REQUIRE(count == slow_rogue::collect({map}, slow_rogue::is_quiet));
    Walk walk;
    for (Point at{}; words >> at.row >> at.column;) walk.push_back({at.row - 1, at.column - 1});
    return walk;
}

/// By the statement's rules, the walk is legal, leaves no gold in reach, and ends on its last piece.
void check_walk(slow_rogue::Map map, const Walk& walk) {
    BOOST_TEST_REQUIRE((!walk.empty() && map.at(walk[0]) == '@'));
    for (std::size_t step = 1; step < walk.size(); ++step) {
        const Point from = walk[step - 1];
        const Point to = walk[step];
        BOOST_TEST_REQUIRE((are_neighbours(from, to) && map.is_open(to) && is_quiet(map, from, to)));
        if (step + 1 == walk.size()) BOOST_TEST_REQUIRE(map.at(to) == '$');
        if (map.at(to) == '$') map.set(to, '.');
    }
    BOOST_TEST_REQUIRE(slow_rogue::collect(map, slow_rogue::is_quiet) == 0);
}

/// A plain search over every state: a cell, and the set of pieces taken.
std::size_t fewest_steps_to_take(const slow_rogue::Map& map, Point start, int pieces) {
    using State = std::tuple<int, int, Bits>;
    std::map<std::pair<int, int>, int> number_of_piece;
    std::set<State> seen{{start.row, start.column, 0}};
    std::vector<State> states(seen.begin(), seen.end());
    for (std::size_t steps = 0; !states.empty(); ++steps) {
        for (const auto& [row, column, taken] : std::exchange(states, {})) {
            if (count_bits(taken) == pieces) return steps;
            for (const Point to : open_neighbours(map, {row, column})) {
                if (!is_quiet(map, {row, column}, to)) continue;
                State next{to.row, to.column, taken};
                if (map.at(to) == '$') {
                    const auto piece =
                        number_of_piece.emplace(std::pair(to.row, to.column), number_of_piece.size());
                    std::get<Bits>(next) |= bit(piece.first->second);
                }
                if (seen.insert(next).second) states.push_back(next);
            }
        }
    }
    throw std::logic_error("there is not so much gold in reach");
}

BOOST_AUTO_TEST_CASE(up_to_twelve_pieces_no_walk_is_shorter_than_the_route) {
    std::vector<Rows> maps{{"@..$", "...$", "...$", "$$$$"}, {"$$$$..@$...$$$$$$$#$"}};
    std::mt19937 random(4);
    for (std::size_t round = 0; round < 300; ++round)
        maps.push_back(small_map(random, 7, round < 5 ? 12 : round % 8));
    for (const Rows& rows : maps) {
        const slow_rogue::Map map{rows};
        const Walk walk = printed_route(rows);
        check_walk(map, walk);
        const int pieces = slow_rogue::collect(map, slow_rogue::is_quiet);
        BOOST_TEST_REQUIRE(walk.size() - 1 == fewest_steps_to_take(map, map.rogue(), pieces));
    }
}

BOOST_AUTO_TEST_CASE(with_more_pieces_the_route_goes_to_a_nearest_one_each_time) {
    std::mt19937 random(5);
    for (int routes = 0; routes < 100;) {
        slow_rogue::Map map{small_map(random, 20, 40)};
        if (slow_rogue::collect(map, slow_rogue::is_quiet) <= 12) continue;
        ++routes;
        const Walk walk = printed_route(map.rows);
        check_walk(map, walk);
        for (std::size_t start = 0, step = 1; step < walk.size(); ++step) {
            if (map.at(walk[step]) != '$') continue;
            BOOST_TEST_REQUIRE(step - start == fewest_steps_to_take(map, walk[start], 1));
            map.set(walk[step], '.');
            start = step;
        }
    }
}

BOOST_AUTO_TEST_CASE(past_its_limit_of_searching_a_route_still_collects_it_all_in_linear_length) {
    std::mt19937 random(6);
    for (int round = 0; round < 400; ++round) {
        const Rows map = small_map(random, 20, 40);
        Grid<char> marked = fenced(map);
        mark_out_of_reach(marked, pack_blocks_plainly);
        const std::int64_t limit = round % 4 * std::int64_t{50};
        Walk walk;
        walk_to_nearest_gold(marked, limit, [&](Cell cell) {
            walk.push_back({static_cast<int>(cell.row), static_cast<int>(cell.column)});
        });
        check_walk({map}, walk);
        BOOST_TEST_REQUIRE(walk.size() <= static_cast<std::size_t>(limit) + 3 * map.size() * map[0].size());
    }
}

}  // namespace
}  // namespace solverkit::rogue
