#pragma once

#include <algorithm>

#include "grid.hpp"

// Regions are found in two passes. The first numbers each run, which is a row's stretch of joined cells, and
// unites the runs that touch. The second gives each cell its run's region. Both go through memory in order,
// and neither branches on a wall, which could not be predicted.
namespace solverkit {

struct Regions {
    Grid<int> labels;        ///< Each cell's region, or -1 for a closed cell.
    std::vector<int> sizes;  ///< Each region's count of cells.
};

namespace detail {

/// Calls `visit` for each column that passes the test, in order. It tests 64 columns before it visits any,
/// since a branch on each test could not be predicted.
template <typename Test, typename Visit>
void visit_columns(std::int64_t first, std::int64_t end, Test test, Visit visit) {
    for (; first < end; first += 64) {
        const std::int64_t count = std::min<std::int64_t>(end - first, 64);
        std::uint64_t passed = 0;
        for (std::int64_t column = first; column < first + count; ++column)
            passed = passed >> 1 | std::uint64_t{test(column)} << 63;
        for (passed >>= 64 - count; passed != 0; passed &= passed - 1) visit(first + __builtin_ctzll(passed));
    }
}

/// A union-find of runs. The root of a set is its first run, and has minus the set's count of cells as its
/// parent.
inline int root_of(int* parents, int run) {
    int root = run;
    while (parents[root] >= 0) root = parents[root];
    while (run != root) run = std::exchange(parents[run], root);
    return root;
}

inline void unite(int* parents, int a, int b) {
    a = root_of(parents, a);
    b = root_of(parents, b);
    if (a > b) std::swap(a, b);
    if (a != b) parents[a] += std::exchange(parents[b], a);
}

/// Writes the run of each cell of a row. Where no step goes along a row, each open cell is a run.
template <typename IsOpen, typename Joins>
void number_runs(Grid<int>& runs, std::vector<int>& parents, std::int64_t row, bool has_side_step,
                 IsOpen& is_open, Joins& joins) {
    int* const here = &runs[{row, 0}];
    int last_run = static_cast<int>(parents.size()) - 1;
    int was_open = 0;
    const auto differs_from_left = [&](std::int64_t column) {
        const int open = is_open(Cell{row, column}) ? 1 : 0;
        int goes_on = open & was_open & static_cast<int>(has_side_step);
        if (goes_on != 0 && !joins(Cell{row, column - 1}, Cell{row, column})) goes_on = 0;
        last_run += open - goes_on;
        here[column] = last_run & -open;
        return (std::exchange(was_open, open) | open) != goes_on;
    };
    std::int64_t first = 0;
    const auto end_stretch = [&](std::int64_t end) {
        if (end > first && here[first] != 0) parents.push_back(static_cast<int>(first - end));
        first = end;
    };
    visit_columns(0, runs.size().columns, differs_from_left, end_stretch);
    end_stretch(runs.size().columns);
}

/// Unites a row's runs with those that the step comes to, which are numbered already.
template <typename Joins>
void unite_runs(const Grid<int>& runs, int* parents, std::int64_t row, Direction step, Joins& joins) {
    if (row + step.rows < 0) return;
    const int* const here = &runs[{row, 0}];
    const int* const there = &runs[{row + step.rows, 0}];
    std::int64_t last_product = 0;
    // Run numbers rise along a row, so their product rises just where two runs begin to touch.
    const auto begins_to_touch = [&](std::int64_t column) {
        std::int64_t product = std::int64_t{here[column]} * there[column + step.columns];
        if (product != 0 && !joins(Cell{row, column} + step, Cell{row, column})) product = 0;
        return std::exchange(last_product, product) < product;
    };
    const std::int64_t first = step.columns < 0 ? -step.columns : 0;
    const std::int64_t end = runs.size().columns - (step.columns > 0 ? step.columns : 0);
    visit_columns(first, end, begins_to_touch,
                  [&](std::int64_t column) { unite(parents, here[column], there[column + step.columns]); });
}

}  // namespace detail

/// The connected regions of the open cells, numbered in the reading order of their first cells. Two open
/// cells are joined if a direction leads from either to the other, and `joins(earlier, later)` is true.
template <typename IsOpen, typename Joins, typename Directions = std::initializer_list<Direction>>
Regions find_regions(Size size, const Directions& directions, IsOpen&& is_open, Joins&& joins) {
    // Of each direction and its opposite, only the one that leads to an earlier cell is needed.
    std::vector<Direction> steps;
    bool has_side_step = false;
    for (const Direction direction : directions) {
        const Direction back = Cell{} + direction < Cell{} ? direction : Cell{} - (Cell{} + direction);
        if (back == Direction{0, -1}) {
            has_side_step = true;
        } else if (std::count(steps.begin(), steps.end(), back) == 0) {
            steps.push_back(back);
        }
    }

    Grid<int> runs(std::vector<int>(detail::countable(size.rows * size.columns)), size);
    std::vector<int> parents{-1};               // Run 0 stands for the closed cells.
    parents.reserve(runs.values().size() + 1);  // Memory costs nothing until it is used.
    for (std::int64_t row = 0; size.contains({row, 0}); ++row) {
        detail::number_runs(runs, parents, row, has_side_step, is_open, joins);
        for (const Direction step : steps) detail::unite_runs(runs, parents.data(), row, step, joins);
    }

    // A parent comes before its child, so in this order each can be replaced by the run's region.
    std::vector<int> sizes;
    int* const region_of = parents.data();
    for (std::size_t run = 1; run < parents.size(); ++run) {
        const int parent = parents[run];
        region_of[run] = parent < 0 ? static_cast<int>(sizes.size()) : region_of[parent];
        if (parent < 0) sizes.push_back(-parent);
    }
    std::vector<int> labels = std::move(runs).values();
    for (int& label : labels) label = region_of[label];
    return {{std::move(labels), size}, std::move(sizes)};
}

template <typename IsOpen, typename Directions = std::initializer_list<Direction>>
Regions find_regions(Size size, const Directions& directions, IsOpen&& is_open) {
    return find_regions(size, directions, is_open, [](Cell, Cell) { return true; });
}

}  // namespace solverkit
