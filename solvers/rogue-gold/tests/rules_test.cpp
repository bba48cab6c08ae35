#include <set>
#include <sstream>

#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/judge/make_map.hpp"
#include "solvers/rogue-gold/judge/slow_rules.hpp"
#include "solvers/rogue-gold/reading/vector_pack.hpp"
#include "solvers/rogue-gold/tests/run.hpp"

namespace solverkit::rogue {
namespace {

using rogue_maps::Rows;

std::string output_for(const Rows& map, const Settings& settings = {}) {
    std::string text;
    for (const std::string& row : map) text += row + '\n';
    return testing::transcript_of(MemorySource(text),
                                  [&](const Streams& streams) { answer(streams, settings); })
        .output;
}

/// Small, or a width beside 64 or 128. Monsters fall anywhere: on the edges, and next to the rogue too.
Rows random_map(std::mt19937& random, std::size_t most_rows) {
    const std::size_t width =
        random() % 3 == 0 ? 1 + random() % 12 : 64 * (1 + random() % 2) - 2 + random() % 5;
    Rows map(1 + random() % most_rows, std::string(width, '.'));
    rogue_maps::scatter(map, random, {random() % 600, random() % 4 == 0 ? 0 : random() % 200});
    rogue_maps::sprinkle_gold(map, random, 3);
    rogue_maps::place_rogue(map, {random() % map.size(), random() % width}, random() % 2);
    return map;
}

void check_against_search(const Rows& map) {
    const std::string expected = std::to_string(slow_rogue::collect({map}, slow_rogue::is_quiet)) + '\n';
    Settings settings;
    for (const PackBlocks packer : {pack_blocks_plainly, fastest_packer()}) {
        settings.reading.pack_blocks = packer;
        BOOST_TEST_REQUIRE(output_for(map, settings) == expected);
    }
}

Rows rotated(const Rows& map) {
    Rows turned(map[0].size());
    for (auto row = map.rbegin(); row != map.rend(); ++row) {
        for (std::size_t column = 0; column < row->size(); ++column) turned[column] += (*row)[column];
    }
    return turned;
}

/// Walks the printed route by the statement's rules, and returns the gold that it picks up.
int replay(const slow_rogue::Map& map, std::istream& route) {
    std::set<std::pair<int, int>> gold;
    std::optional<slow_rogue::Point> at;
    for (slow_rogue::Point to{}; route >> to.row >> to.column; at = to) {
        to = {to.row - 1, to.column - 1};
        const bool is_legal =
            at ? are_neighbours(*at, to) && map.is_open(to) && is_quiet(map, *at, to) : map.at(to) == '@';
        if (!is_legal) BOOST_FAIL("an illegal step to " << to.row + 1 << ' ' << to.column + 1);
        if (map.at(to) == '$') gold.emplace(to.row, to.column);
    }
    BOOST_TEST(at.has_value());
    return static_cast<int>(gold.size());
}

BOOST_AUTO_TEST_CASE(two_monsters_with_one_letter_are_two_monsters) {
    testing::check_answer(run("###g#\n@..#.\n###$.\n####g"), "1\n");
}

BOOST_AUTO_TEST_CASE(both_paths_agree_with_a_plain_search_on_thousands_of_maps) {
    std::mt19937 random(1);
    for (int round = 0; round < 4000; ++round) check_against_search(random_map(random, 12));
}

BOOST_AUTO_TEST_CASE(regions_survive_the_reuse_of_labels_on_tall_maps) {
    std::mt19937 random(2);
    for (int round = 0; round < 300; ++round) check_against_search(random_map(random, 300));
    for (const char* const kind : {"open", "dungeon", "crowded", "maze", "snake"}) {
        const Rows map = rogue_maps::make_map(kind, {301, 259}, random);
        check_against_search(map);
        check_against_search(rotated(map));
    }
}

BOOST_AUTO_TEST_CASE(both_paths_pack_every_byte_alike) {
    for (int code = 0; code < 256; ++code) {
        for (const Floor floor : {Floor::dots, Floor::spaces}) {
            std::string cells(64, '#');
            cells[static_cast<std::size_t>(code * 7 % 64)] = static_cast<char>(code);
            Block plain;
            Block fast;
            BOOST_TEST(pack_blocks_plainly(cells.data(), 1, floor, &plain) ==
                       fastest_packer()(cells.data(), 1, floor, &fast));
            BOOST_TEST(
                (plain.open == fast.open && plain.monsters == fast.monsters && plain.gold == fast.gold));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_answer_survives_rotation_mirroring_renaming_and_spaces_for_floor) {
    std::mt19937 random(3);
    Settings with_spaces;
    with_spaces.reading.floor = Floor::spaces;
    for (int round = 0; round < 300; ++round) {
        Rows map = random_map(random, 80);
        const std::string expected = output_for(map);
        BOOST_TEST(output_for(rotated(map)) == expected);
        BOOST_TEST(output_for({map.rbegin(), map.rend()}) == expected);
        for (std::string& row : map) std::replace_if(row.begin(), row.end(), is_monster, '&');
        BOOST_TEST(output_for(map) == expected);

        const std::string size_line = std::to_string(map.size()) + ' ' + std::to_string(map[0].size());
        for (std::string& row : map) {
            std::replace(row.begin(), row.end(), '.', ' ');
            row.erase(row.find_last_not_of(' ') + 1);
        }
        map.insert(map.begin(), size_line);
        BOOST_TEST(output_for(map, with_spaces) == expected);
    }
}

BOOST_AUTO_TEST_CASE(a_route_is_a_legal_walk_that_collects_it_all_in_linear_length) {
    std::mt19937 random(4);
    Settings settings;
    settings.route = true;
    for (int round = 0; round < 500; ++round) {
        const Rows map = random_map(random, 20);
        const std::string output = output_for(map, settings);
        std::istringstream words(output);
        int count = -1;
        words >> count;
        BOOST_TEST(count == slow_rogue::collect({map}, slow_rogue::is_quiet));
        BOOST_TEST(replay({map}, words) == count);
        BOOST_TEST(static_cast<std::size_t>(std::count(output.begin(), output.end(), '\n')) <=
                   2 * map.size() * map[0].size());
    }
}

}  // namespace
}  // namespace solverkit::rogue
