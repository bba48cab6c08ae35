#include <random>
#include <set>
#include <unordered_set>

#include "common/grid.hpp"
#include "common/io/memory.hpp"
#include "common/tests/checks.hpp"
#include "common/tests/files.hpp"

namespace solverkit::testing {
namespace {

template <typename T>
std::vector<T> cells_read(const std::string& text, Size size) {
    const OwnedFile file = file_with(text);
    Input in(file.get());
    return read_grid<T>(in, size).values();
}

template <typename T>
std::string text_of(const Grid<T>& grid) {
    MemorySink sink;
    SinkOutput{sink} << grid;
    return sink.text;
}

/// The grids of a text that gives no sizes, with a bar after each.
std::string grids_in(const std::string& text) {
    const OwnedFile file = file_with(text);
    std::string grids;
    for (Input in(file.get()); !in.at_end();) grids += text_of(read_grid<char>(in)) + '|';
    return grids;
}

/// Relaxes every step until nothing changes.
template <typename CanStep>
Grid<int> slow_distances(Size size, const std::vector<Cell>& starts, const std::vector<Direction>& directions,
                         const CanStep& can_step) {
    Grid<int> steps(size, -1);
    for (const Cell start : starts) steps[start] = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const Cell from : Cells(size)) {
            for (const Direction direction : directions) {
                const Cell to = from + direction;
                if (steps[from] < 0 || !size.contains(to) || !can_step(from, to)) continue;
                if (steps[to] >= 0 && steps[to] <= steps[from] + 1) continue;
                steps[to] = steps[from] + 1;
                has_changed = true;
            }
        }
    }
    return steps;
}

BOOST_AUTO_TEST_CASE(a_grid_is_walked_in_reading_order_and_asserts_its_bounds) {
    Grid<int> grid({2, 3}, 0);
    int number = 0;
    for (const Cell cell : Cells(grid.size())) grid[cell] = ++number;
    BOOST_TEST(grid.values() == (std::vector{1, 2, 3, 4, 5, 6}));
    BOOST_TEST(grid.at_or({-1, 0}, 9) == 9);
    for (const Cell cell : Cells({3, 0})) BOOST_ERROR("a cell in row " << cell.row << " of an empty grid");
    check_asserts([&] { return grid[{0, 3}]; }, "the cell {0, 3} is off a grid of 2 rows and 3 columns");
}

BOOST_AUTO_TEST_CASE(the_values_of_a_temporary_grid_outlive_it) {
    static_assert(!std::is_reference_v<decltype(Grid<int>({2, 3}, 7).values())>);
    int sum = 0;
    for (const int value : Grid<int>({2, 3}, 7).values()) sum += value;
    BOOST_TEST(sum == 42);
}

BOOST_AUTO_TEST_CASE(find_gives_the_first_cell_even_of_bools) {
    Grid<bool> grid({2, 3}, false);
    BOOST_TEST(!grid.find(true).has_value());
    grid[{1, 2}] = grid[{1, 1}] = true;
    BOOST_TEST((grid.find(true) == Cell{1, 1}));
}

BOOST_AUTO_TEST_CASE(a_cell_is_a_key) {
    const std::set<Cell> ordered{{1, 0}, {0, 5}, {0, -1}, {1, 0}};
    BOOST_TEST((std::vector(ordered.begin(), ordered.end()) == std::vector<Cell>{{0, -1}, {0, 5}, {1, 0}}));
    std::unordered_set<std::size_t> hashes;
    for (const Cell cell : Cells({100, 100}, {-50, -50})) hashes.insert(std::hash<Cell>()(cell));
    BOOST_TEST(hashes.size() == 10'000U);
}

BOOST_AUTO_TEST_CASE(a_grid_is_rows_of_characters_or_else_tokens) {
    BOOST_TEST(cells_read<char>("\r\na b \r\n\n   \r\nxyz", {3, 3}) ==
               (std::vector{'a', ' ', 'b', ' ', ' ', ' ', 'x', 'y', 'z'}));
    BOOST_TEST(cells_read<int>("1 -2\n3\n4", {2, 2}) == (std::vector{1, -2, 3, 4}));
    check_throws(
        [] {
            cells_read<char>("ab\nc\nde\n", {2, 2});
        },
        "line 2: found 'c', expected a row of width 2, not 1");
    check_throws(
        [] {
            cells_read<char>("abc", {1, 2});
        },
        "line 1: found 'abc', expected a row of width 2, not 3");
    check_throws([] { cells_read<char>("ab\n", {2, 2}); }, "the end of input");
}

BOOST_AUTO_TEST_CASE(a_grid_with_no_size_ends_at_an_empty_line) {
    BOOST_TEST(grids_in("\nab \r\ncd\r\n\r\n\nefg\n \nh") == "ab\ncd\n|efg\n|h\n|");
    BOOST_TEST(grids_in("a  \n   \n  b\n   \n") == "a  \n   \n  b\n|");
    check_throws([] { grids_in("ab\ncde\n"); }, "line 2: found 'cde', expected a row of width 2, not 3");
    check_throws([] { grids_in("ab\ncd\ne"); }, "line 3: found 'e', expected a row of width 2, not 1");
}

BOOST_AUTO_TEST_CASE(a_grid_turns_clockwise_and_is_written_by_rows) {
    const Grid<int> grid({1, 2, 3, 4, 5, 6}, {2, 3});
    BOOST_TEST(text_of(grid.rotated()) == "4 1\n5 2\n6 3\n");
    BOOST_TEST(text_of(grid.transposed()) == "1 4\n2 5\n3 6\n");
    BOOST_TEST((grid.rotated().rotated().rotated().rotated() == grid));
    BOOST_TEST((Grid<int>(grid.values(), {3, 2}) != grid));
    BOOST_TEST((Grid<int>().rotated() == Grid<int>({0, 0}, 1)));
    BOOST_TEST(text_of(Grid<bool>({true, false}, {1, 2}).rotated()) == "1\n0\n");
    BOOST_TEST(text_of(Grid<long long>(grid)) == text_of(grid));
}

BOOST_AUTO_TEST_CASE(find_all_gives_the_cells_in_reading_order) {
    const std::vector<Cell> cells{{0, 0}, {1, 0}, {1, 1}};
    BOOST_TEST((Grid<char>({'a', 'b', 'a', 'a'}, {2, 2}).find_all('a') == cells));
    BOOST_TEST((Grid<int>({1, 2, 1, 1}, {2, 2}).find_all(1) == cells));
    BOOST_TEST(Grid<char>().find_all('a').empty());
}

BOOST_AUTO_TEST_CASE(the_neighbours_of_a_cell_are_those_on_the_grid) {
    const auto letters_of = [](const auto& neighbours) {
        std::string letters;
        for (const Cell cell : neighbours) letters += (cell - neighbours.from).letter();
        return letters;
    };
    const Size size{3, 3};
    BOOST_TEST(letters_of(size.neighbours({1, 1}, four_directions)) == "ULRD");
    BOOST_TEST(letters_of(size.neighbours({0, 2}, four_directions)) == "LD");
    BOOST_TEST(letters_of(size.neighbours({1, 1}, knight_moves)) == "");
    // Each of these outlives the directions that it was given.
    const auto of_list = size.neighbours({2, 0}, {{0, 1}, {1, 0}});
    const auto of_vector = size.neighbours({2, 0}, std::vector<Direction>{{1, 0}, {-1, 0}});
    BOOST_TEST(letters_of(of_list) + letters_of(of_vector) == "RU");
    check_asserts([] { return Direction{1, 1}.letter(); }, "{1, 1} has no letter");
}

BOOST_AUTO_TEST_CASE(a_search_for_a_path_stops_at_its_end) {
    std::int64_t furthest = 0;
    const auto can_step = [&](Cell, Cell to) { return (furthest = std::max(furthest, to.column)) >= 0; };
    BOOST_TEST(shortest_path({1, 100}, {0, 0}, {0, 5}, four_directions, can_step).size() == 6U);
    BOOST_TEST(furthest == 5);
}

BOOST_AUTO_TEST_CASE(each_set_of_directions_is_all_the_steps_of_its_length) {
    const auto check_set = [](const auto& directions, const std::set<std::int64_t>& squared_lengths) {
        std::vector<Cell> expected;
        for (const Cell cell : Cells({5, 5}, {-2, -2})) {
            if (squared_lengths.count(cell.row * cell.row + cell.column * cell.column) != 0)
                expected.push_back(cell);
        }
        std::vector<Cell> reached;
        for (const Direction direction : directions)
            reached.push_back(Cell{} + direction);  // NOLINT(performance-*)
        BOOST_TEST((reached == expected));
    };
    check_set(four_directions, {1});
    check_set(eight_directions, {1, 2});
    check_set(knight_moves, {5});
}

BOOST_AUTO_TEST_CASE(the_searches_agree_with_relaxation_on_one_way_steps) {
    std::mt19937 random(1);
    const auto below = [&](std::int64_t limit) {
        return static_cast<int>(static_cast<std::int64_t>(random()) % limit);
    };
    for (int round = 0; round < 1000; ++round) {
        const Size size{1 + below(12), 1 + below(12)};
        Grid<int> heights(size, 0);
        for (const Cell cell : Cells(size)) heights[cell] = below(5);
        std::vector<Direction> directions(random() % 9);
        for (Direction& direction : directions) direction = {below(5) - 2, below(5) - 2};
        std::vector<Cell> starts(random() % 4);
        for (Cell& start : starts) start = {below(size.rows), below(size.columns)};
        // The grid asserts that both cells are on it.
        const auto can_climb = [&](Cell from, Cell to) { return heights[to] <= heights[from] + 1; };
        BOOST_TEST_REQUIRE(distances(size, starts, directions, can_climb).values() ==
                           slow_distances(size, starts, directions, can_climb).values());
        if (starts.empty()) continue;

        const std::vector<Cell> path = shortest_path(size, starts[0], starts.back(), directions, can_climb);
        const int fewest = slow_distances(size, {starts[0]}, directions, can_climb)[starts.back()];
        BOOST_TEST_REQUIRE(static_cast<int>(path.size()) == fewest + 1);
        BOOST_TEST_REQUIRE((path.empty() || (path[0] == starts[0] && path.back() == starts.back())));
        for (std::size_t index = 1; index < path.size(); ++index)
            BOOST_TEST_REQUIRE(slow_distances(size, {path[index - 1]}, directions, can_climb)[path[index]] ==
                               1);
    }
}

}  // namespace
}  // namespace solverkit::testing
