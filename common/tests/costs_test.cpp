#include <climits>
#include <random>

#include "common/grid.hpp"
#include "common/tests/checks.hpp"

namespace solverkit::testing {
namespace {

/// For each two states, the cost of the move between them, or -1. A state's number is that of a cell too.
struct MoveTable {
    Size size;
    Grid<long long> costs;

    [[nodiscard]] int count() const { return static_cast<int>(size.rows * size.columns); }
    [[nodiscard]] int number_of(Cell cell) const {
        return static_cast<int>(cell.row * size.columns + cell.column);
    }
    [[nodiscard]] Cell cell_at(int number) const { return {number / size.columns, number % size.columns}; }

    template <typename Go>
    void operator()(int from, Go go) const {
        for (int to = 0; to < count(); ++to) {
            if (costs[{from, to}] >= 0) go(to, costs[{from, to}]);
        }
    }

    template <typename Go>
    void operator()(Cell from, Go go) const {
        (*this)(number_of(from), [&](int to, long long cost) { go(cell_at(to), cost); });
    }

    /// By the method of Bellman and Ford.
    [[nodiscard]] std::vector<long long> slow_costs(const std::vector<int>& starts) const {
        Grid<long long> least({1, count()}, -1);
        for (const int start : starts) least[{0, start}] = 0;
        for (bool has_changed = true; std::exchange(has_changed, false);) {
            for (const auto [from, to] : Cells(costs.size())) {
                if (least[{0, from}] < 0 || costs[{from, to}] < 0) continue;
                const long long sum = least[{0, from}] + costs[{from, to}];
                if (least[{0, to}] >= 0 && least[{0, to}] <= sum) continue;
                least[{0, to}] = sum;
                has_changed = true;
            }
        }
        return least.values();
    }
};

MoveTable random_moves(std::mt19937_64& random) {
    MoveTable table{{1 + static_cast<int>(random() % 7), 1 + static_cast<int>(random() % 7)}, {}};
    table.costs = Grid<long long>({table.count(), table.count()}, -1);
    const std::uint64_t rarity = 1 + random() % 20;
    const std::uint64_t most_bits = 1 + random() % (random() % 2 == 0 ? 8 : 56);
    for (const Cell move : Cells(table.costs.size())) {
        const std::uint64_t cost = random() >> (63 - random() % most_bits);
        if (random() % rarity == 0) table.costs[move] = static_cast<long long>(cost);
    }
    return table;
}

BOOST_AUTO_TEST_CASE(least_costs_and_cheapest_paths_agree_with_relaxation) {
    std::mt19937_64 random(1);
    for (int round = 0; round < 2000; ++round) {
        const MoveTable table = random_moves(random);
        std::vector<int> starts(random() % 4);
        std::vector<Cell> cells;
        for (int& start : starts) {
            start = static_cast<int>(random() % static_cast<unsigned>(table.count()));
            cells.push_back(table.cell_at(start));
        }
        std::int64_t calls = 0;
        const auto counted_moves = [&](int from, auto go) {
            ++calls;
            table(from, go);
        };
        const std::vector<long long> costs = least_costs(table.count(), starts, counted_moves);
        BOOST_TEST_REQUIRE(costs == table.slow_costs(starts));
        BOOST_TEST_REQUIRE(calls == table.count() - std::count(costs.begin(), costs.end(), -1));
        BOOST_TEST_REQUIRE(least_costs(table.size, cells, table).values() == table.slow_costs(starts));
        if (starts.empty()) continue;

        const std::vector<int> path = cheapest_path(table.count(), starts[0], starts.back(), table);
        BOOST_TEST_REQUIRE((path.empty() || (path[0] == starts[0] && path.back() == starts.back())));
        long long sum = path.empty() ? -1 : 0;
        for (std::size_t index = 1; index < path.size(); ++index) {
            const long long cost = table.costs[{path[index - 1], path[index]}];
            BOOST_TEST_REQUIRE(cost >= 0);
            sum += cost;
        }
        BOOST_TEST_REQUIRE(sum == table.slow_costs({starts[0]})[static_cast<std::size_t>(starts.back())]);
        std::vector<Cell> expected(path.size());
        std::transform(path.begin(), path.end(), expected.begin(),
                       [&](int state) { return table.cell_at(state); });
        BOOST_TEST_REQUIRE((cheapest_path(table.size, cells[0], cells.back(), table) == expected));
    }
}

BOOST_AUTO_TEST_CASE(a_search_for_the_cheapest_path_stops_at_its_end) {
    const auto moves = [](int from, auto go) {
        BOOST_TEST(from < 2);
        go(from + 1, 1);
    };
    BOOST_TEST(cheapest_path(100, 0, 2, moves) == (std::vector{0, 1, 2}));
}

BOOST_AUTO_TEST_CASE(a_move_that_cannot_be_made_stops_the_program_with_its_numbers) {
    const auto check_move = [](long long to, long long cost, const std::string& cause) {
        check_asserts([&] { least_costs(3, {0}, [&](int from, auto go) { go(from + to, cost); }); }, cause);
    };
    check_move(1LL << 32, 1, "the state 4294967296 is not one of 0 to 2");
    check_move(1, -5, "the cost -5, after 0");
    check_move(1, LLONG_MAX, "too large");
    check_asserts(
        [] {
            least_costs({2, 3}, {{0, 0}}, [](Cell, auto go) { go({0, 3}, 1); });
        },
        "the cell {0, 3} is off");
}

}  // namespace
}  // namespace solverkit::testing
