#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"
#include "solvers/rogue-gold/rogue.hpp"
#include "solvers/rogue-gold/search.hpp"
#include "solvers/rogue-gold/tests/maps.hpp"

namespace solverkit::rogue {
namespace {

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

BOOST_AUTO_TEST_CASE(each_packer_sorts_every_byte_as_the_statement_does) {
    const std::string monsters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*&";
    for (int code = 0; code < 256; ++code) {
        const auto c = static_cast<char>(code);
        const auto only_if = [&](bool holds) { return holds ? bit(code * 7 % 64) : 0; };
        std::string cells(64, '#');
        cells[static_cast<std::size_t>(code * 7 % 64)] = c;
        for (const char floor : {'.', ' '}) {
            for (const PackBlocks packer : {pack_blocks_plainly, fastest_packer()}) {
                Block block;
                const bool is_ordinary = packer(cells.data(), 1, Floor{floor}, &block);
                BOOST_TEST(block.open == only_if(c == floor || c == '$'));
                BOOST_TEST(block.gold == only_if(c == '$'));
                BOOST_TEST(block.monsters == only_if(monsters.find(c) != std::string::npos));
                BOOST_TEST(is_ordinary == (c == '#' || (block.open | block.monsters) != 0));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_flood_marks_the_cells_that_the_search_does_not_reach) {
    std::mt19937 random(5);
    for (int round = 0; round < 1500; ++round) {
        Grid<char> map = fenced(random_map(random, 40));
        Grid<char> expected = map;
        const Grid<int> steps = steps_from(map, find_rogue(map));
        for (const Cell cell : Cells(map.size())) {
            if (steps[cell] < 0) expected[cell] = out_of_reach(map[cell]);
        }
        mark_out_of_reach(map, fastest_packer());
        BOOST_TEST_REQUIRE((map.values() == expected.values()));
    }
}

BOOST_AUTO_TEST_CASE(the_search_asserts_that_there_is_a_rogue) {
    testing::check_asserts([] { find_rogue(Grid<char>({2, 2}, '.')); });
}

BOOST_AUTO_TEST_CASE(count_gold_takes_exactly_one_map) {
    BOOST_TEST(count_gold("@.$#$") == 1);
    BOOST_TEST(count_gold("@ #$\r\n \r\n") == 1);
    testing::check_throws([] { count_gold("@.\n.?"); }, "2:2: found '?'");
    testing::check_throws([] { count_gold("@.\n\n.@"); }, "a second map");
    testing::check_throws([] { count_gold(""); }, "no map");
}

BOOST_AUTO_TEST_CASE(the_answer_survives_rotation_mirroring_renaming_and_spaces_for_floor) {
    std::mt19937 random(3);
    Settings with_spaces;
    with_spaces.reading.floor = Floor::spaces;
    Settings showing;
    showing.show = true;
    for (int round = 0; round < 300; ++round) {
        Rows map = random_map(random, 80);
        const std::string expected = output_for(map);
        BOOST_TEST(output_for(rotated(map)) == expected);
        BOOST_TEST(output_for({map.rbegin(), map.rend()}) == expected);
        for (std::string& row : map) std::replace_if(row.begin(), row.end(), is_monster, '&');
        BOOST_TEST(output_for(map) == expected);

        const std::string picture = output_for(map, showing);
        const std::string size_line = std::to_string(map.size()) + ' ' + std::to_string(map[0].size());
        for (std::string& row : map) {
            std::replace(row.begin(), row.end(), '.', ' ');
            row.erase(row.find_last_not_of(' ') + 1);
        }
        map.insert(map.begin(), size_line);
        BOOST_TEST(output_for(map, with_spaces) == expected);
        BOOST_TEST(output_for(map, {with_spaces.reading, Format::text, false, true}) == picture);
    }
}

}  // namespace
}  // namespace solverkit::rogue
