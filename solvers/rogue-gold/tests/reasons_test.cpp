#include <map>
#include <sstream>

#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/tests/maps.hpp"

namespace solverkit::rogue {
namespace {

constexpr int no_way = -1;

/// The fewest waking steps of any walk, by trying every step until nothing improves.
int fewest_wakings(const slow_rogue::Map& map, Point start, Point goal) {
    std::map<std::pair<int, int>, int> wakings{{{start.row, start.column}, 0}};
    for (bool has_improved = true; std::exchange(has_improved, false);) {
        for (const auto& [cell, count] : wakings) {
            const Point from{cell.first, cell.second};
            for (const Point to : open_neighbours(map, from)) {
                const int total = count + (is_quiet(map, from, to) ? 0 : 1);
                int& best = wakings.emplace(std::pair(to.row, to.column), INT32_MAX).first->second;
                has_improved = has_improved || total < best;
                best = std::min(best, total);
            }
        }
    }
    return wakings.emplace(std::pair(goal.row, goal.column), no_way).first->second;
}

std::string text_of(Point point) {
    return std::to_string(point.row + 1) + ' ' + std::to_string(point.column + 1);
}

/// Every line that would be a right reason for a piece. None if it is in reach.
std::vector<std::string> right_reasons(const slow_rogue::Map& map, Point gold) {
    const int fewest = fewest_wakings(map, map.rogue(), gold);
    if (fewest == 0) return {};
    if (fewest == no_way) return {text_of(gold) + " walled in"};
    std::vector<std::string> lines;
    for (const Cell cell : Cells(fenced(map.rows).size())) {
        const Point from{static_cast<int>(cell.row), static_cast<int>(cell.column)};
        if (!map.is_open(from) || fewest_wakings(map, map.rogue(), from) != 0) continue;
        for (const Point to : open_neighbours(map, from)) {
            for (const Point monster : map.monsters_next_to(from)) {
                if (!are_neighbours(monster, to) || fewest_wakings(map, to, gold) != fewest - 1) continue;
                lines.push_back(text_of(gold) + " guarded: the step from " + text_of(from) + " to " +
                                text_of(to) + " wakes " + map.at(monster) + " at " + text_of(monster));
            }
        }
    }
    return lines;
}

Settings explaining(Format format = Format::text) {
    Settings settings;
    settings.explain = true;
    settings.format = format;
    return settings;
}

BOOST_AUTO_TEST_CASE(the_eighth_example_has_one_piece_walled_in_and_one_guarded) {
    const std::string map = "@#.d#$\n$...##\ne.....\n..$...\n##..$b\n.#..g$\n";
    testing::check_answer(run(map, explaining()),
                          "3\n1 6 walled in\n6 6 guarded: the step from 5 5 to 6 6 wakes g at 6 5\n");
    testing::check_contains(
        run(map, explaining(Format::json)).output,
        R"("missed":[[1,6],[6,6]],"reasons":[null,{"from":[5,5],"to":[6,6],"monster":[6,5]}]})");
}

BOOST_AUTO_TEST_CASE(each_missed_piece_names_the_first_waking_step_of_a_walk_with_the_fewest) {
    std::mt19937 random(7);
    int past_several_wakings = 0;
    for (int round = 0; round < 400; ++round) {
        const slow_rogue::Map map{small_map(random, 8, 4)};
        std::istringstream lines(output_for(map.rows, explaining()));
        std::string line;
        std::getline(lines, line);
        for_each_cell_with(fenced(map.rows), '$', [&](Cell cell) {
            const Point gold{static_cast<int>(cell.row), static_cast<int>(cell.column)};
            const std::vector<std::string> right = right_reasons(map, gold);
            if (right.empty()) return;
            std::getline(lines, line);
            BOOST_TEST_REQUIRE(std::count(right.begin(), right.end(), line) == 1,
                               "round " << round << ": " << line);
            if (fewest_wakings(map, map.rogue(), gold) > 1) ++past_several_wakings;
        });
        BOOST_TEST_REQUIRE(!std::getline(lines, line));
    }
    BOOST_TEST(past_several_wakings > 20);
}

}  // namespace
}  // namespace solverkit::rogue
