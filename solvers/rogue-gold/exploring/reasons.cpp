#include "solvers/rogue-gold/exploring/reasons.hpp"

#include "common/grid/neighbours.hpp"
#include "solvers/rogue-gold/exploring/pathfinder.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

constexpr int no_entrance = -1;

// A map's cells, with its fence, are few enough to be counted in an int, which keeps the lists small.
int number_of(Cell cell, Size size) { return static_cast<int>(cell.row * size.columns + cell.column); }
Cell cell_at(int number, Size size) { return {number / size.columns, number % size.columns}; }

std::optional<Cell> neighbour_in_reach(const Grid<char>& marked, Cell cell) {
    for (const Cell near : marked.size().neighbours(cell, Pathfinder::steps)) {
        if (is_open(marked[near])) return near;
    }
    return std::nullopt;
}

}  // namespace

/// It works in rounds. Round n begins just past the nth waking step, and spreads by quiet steps alone.
/// Each cell is settled in the first round that comes to it, with the entrance of the cell that it came from.
Reasons::Reasons(const Grid<char>& marked) : marked_(marked), entrances_(marked.size(), no_entrance) {
    const Size size = marked.size();
    std::vector<int> past_waking_steps;
    for (const Cell cell : Cells(size)) {
        if (!is_out_of_reach(marked[cell]) || !neighbour_in_reach(marked, cell)) continue;
        entrances_[cell] = number_of(cell, size);
        past_waking_steps.push_back(entrances_[cell]);
    }

    Grid<bool> is_settled(size, false);
    const auto enter = [&](Cell from, Cell to, std::size_t) {
        if (!is_out_of_reach(marked[to]) || is_settled[to]) return false;
        if (!wakes_a_monster(marked, from, to)) {
            entrances_[to] = entrances_[from];
            is_settled[to] = true;
            return true;
        }
        // It waits for the next round, unless a quiet step comes to it in this one.
        if (entrances_[to] == no_entrance) {
            entrances_[to] = entrances_[from];
            past_waking_steps.push_back(number_of(to, size));
        }
        return false;
    };
    while (!past_waking_steps.empty()) {
        std::vector<Cell> starts;
        for (const int number : past_waking_steps) {
            const Cell cell = cell_at(number, size);
            if (!is_settled[cell]) starts.push_back(cell);
            is_settled[cell] = true;
        }
        past_waking_steps.clear();
        detail::breadth_first(size, std::move(starts), eight_directions, enter);
    }
}

std::optional<WakingStep> Reasons::guard_of(Cell cell) const {
    assert(is_out_of_reach(marked_[cell]));
    if (entrances_[cell] == no_entrance) return std::nullopt;
    const Cell to = cell_at(entrances_[cell], marked_.size());
    WakingStep step{neighbour_in_reach(marked_, to).value(), to, {}};
    for (const Cell near : cells_around(step.from, to)) {
        if (is_monster(marked_.at_or(near, '#'))) step.monster = near;  // Of several, the last is named.
    }
    return step;
}

}  // namespace solverkit::rogue
