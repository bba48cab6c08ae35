#include <random>

#include "common/grid.hpp"
#include "common/tests/checks.hpp"

namespace solverkit::testing {
namespace {

/// Floods from each open cell that has no label yet, by steps that go both ways.
template <typename IsOpen, typename Joins>
Regions slow_regions(Size size, const std::vector<Direction>& directions, IsOpen is_open, Joins joins) {
    Regions regions{Grid<int>(size, -1), {}};
    for (const Cell first : Cells(size)) {
        if (!is_open(first) || regions.labels[first] >= 0) continue;
        std::vector<Cell> cells{first};
        regions.labels[first] = static_cast<int>(regions.sizes.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            for (const Direction step : directions) {
                for (const Cell to : {cells[index] + step, cells[index] - step}) {
                    if (regions.labels.at_or(to, 0) >= 0 || !is_open(to) || !joins(cells[index], to))
                        continue;
                    regions.labels[to] = regions.labels[first];
                    cells.push_back(to);
                }
            }
        }
        regions.sizes.push_back(static_cast<int>(cells.size()));
    }
    return regions;
}

BOOST_AUTO_TEST_CASE(regions_agree_with_a_flood_from_each_cell) {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    for (int round = 0; round < 2000; ++round) {
        const Size size{below(12), below(round % 10 == 0 ? 200 : 12)};
        Grid<int> heights(size, 0);
        const int most = 2 + below(5);
        for (const Cell cell : Cells(size)) heights[cell] = below(most);
        std::vector<Direction> directions(random() % 5);
        for (Direction& direction : directions) direction = {below(5) - 2, below(7) - 3};
        if (round % 3 == 0) directions.assign(four_directions.begin(), four_directions.end());
        if (round % 7 == 0) directions.assign(eight_directions.begin(), eight_directions.end());

        const auto is_open = [&](Cell cell) { return heights[cell] > 0; };
        const auto is_gentle = [&](Cell a, Cell b) {
            if (!is_open(a) || !is_open(b)) BOOST_FAIL("a closed cell was asked about");
            return std::abs(heights[a] - heights[b]) <= 1;
        };
        const auto check = [](const Regions& found, const Regions& expected) {
            BOOST_TEST_REQUIRE((found.labels == expected.labels));
            BOOST_TEST_REQUIRE(found.sizes == expected.sizes);
        };
        check(find_regions(size, directions, is_open),
              slow_regions(size, directions, is_open, [](Cell, Cell) { return true; }));
        check(find_regions(size, directions, is_open, is_gentle),
              slow_regions(size, directions, is_open, is_gentle));
    }
}

}  // namespace
}  // namespace solverkit::testing
