#pragma once

#include "radix_heap.hpp"

namespace solverkit {
namespace detail {

inline std::size_t index_of_state(std::int64_t state, std::int64_t count) {
    if (static_cast<Cost>(state) >= static_cast<Cost>(count))
        stop("the state %lld is not one of 0 to %lld\n", state, count - 1);
    return static_cast<std::size_t>(state);
}

template <typename Integer>
Cost sum_of(Cost so_far, Integer cost) {
    static_assert(std::is_integral_v<Integer> && sizeof cost <= 8, "a cost must be an integer");
    const Cost sum = so_far + static_cast<Cost>(cost);
    if ((static_cast<Cost>(cost) | sum) >> 63 != 0)
        stop("the cost %lld, after %lld, is below 0 or too large\n", cost, so_far);
    return sum;
}

/// Dijkstra's algorithm. It follows the moves of all states of one cost, and then queues those that got
/// cheaper. It stops when the cost of `goal` is final, and calls `note(from, to)` for each move that lowers a
/// cost.
template <typename Starts, typename Moves, typename Note>
std::vector<long long> dijkstra(std::int64_t count, const Starts& starts, Moves& moves, std::int64_t goal,
                                Note note) {
    std::vector<long long> costs(countable(count), -1);  // As a Cost, -1 is more than any other.
    RadixHeap heap;
    for (const auto start : starts) {
        const std::size_t index = index_of_state(static_cast<std::int64_t>(start), count);
        if (std::exchange(costs[index], 0) != 0) heap.push({0, index});
    }
    std::vector<Entry> lowered(16);
    for (std::vector<Entry> least; heap.take_least(least);) {
        std::size_t found = 0;
        for (const Entry from : least) {
            if (static_cast<Cost>(costs[from.state]) < from.cost) continue;
            if (static_cast<int>(from.state) == goal) return costs;
            moves(static_cast<int>(from.state), [&](std::int64_t state, auto cost) {
                const Entry to{sum_of(from.cost, cost), index_of_state(state, count)};
                // Each move is stored, and only some are counted: a branch on a cost cannot be predicted.
                const auto old = static_cast<Cost>(costs[to.state]);
                costs[to.state] = static_cast<long long>(std::min(to.cost, old));
                lowered[found] = to;
                found += static_cast<std::size_t>(to.cost < old);
                if (found == lowered.size()) lowered.resize(2 * found);
                if (to.cost < old) note(from.state, to.state);
            });
        }
        for (std::size_t index = 0; index < found; ++index) heap.push(lowered[index]);
    }
    return costs;
}

/// Makes moves between cells into moves between their numbers.
template <typename Moves>
auto numbered_moves(Size size, Moves& moves) {
    return [size, &moves](int from, auto go) {
        moves(cell_at(from, size), [&](Cell to, auto cost) { go(number_of(to, size), cost); });
    };
}

}  // namespace detail

/// The least cost of each of the states 0 to `count - 1` from any of the starts, and -1 where there is no
/// way. `moves(from, go)` calls `go(to, cost)` for each move. It is called once for each state that is
/// reached.
template <typename Moves, typename Starts = std::vector<std::int64_t>>
std::vector<long long> least_costs(std::int64_t count, const Starts& starts, Moves&& moves) {
    return detail::dijkstra(count, starts, moves, -1, [](std::size_t, std::size_t) {});
}

/// The same, where the states are cells.
template <typename Moves>
Grid<long long> least_costs(Size size, const std::vector<Cell>& starts, Moves&& moves) {
    std::vector<std::int64_t> numbers;
    for (const Cell start : starts)
        numbers.push_back(detail::number_of(start, size));  // NOLINT(performance-*)
    return {least_costs(size.rows * size.columns, numbers, detail::numbered_moves(size, moves)), size};
}

/// The states of one cheapest way, with both ends, or none if there is no way.
template <typename Moves>
std::vector<int> cheapest_path(std::int64_t count, std::int64_t from, std::int64_t to, Moves&& moves) {
    std::vector<int> before(detail::countable(count));
    const auto note = [&](std::size_t earlier, std::size_t later) {
        before[later] = static_cast<int>(earlier);
    };
    const std::size_t goal = detail::index_of_state(to, count);
    if (detail::dijkstra(count, std::array{from}, moves, to, note)[goal] < 0) return {};
    std::vector<int> way{static_cast<int>(to)};
    while (way.back() != from) way.push_back(before[static_cast<std::size_t>(way.back())]);
    return {way.rbegin(), way.rend()};
}

template <typename Moves>
std::vector<Cell> cheapest_path(Size size, Cell from, Cell to, Moves&& moves) {
    std::vector<Cell> way;
    for (const int number : cheapest_path(size.rows * size.columns, detail::number_of(from, size),
                                          detail::number_of(to, size), detail::numbered_moves(size, moves)))
        way.push_back(detail::cell_at(number, size));
    return way;
}

}  // namespace solverkit
