#pragma once

#include <limits>

#include "solvers/rogue-gold/search.hpp"

namespace solverkit::rogue {

/// Searches one map many times. A search stops at its goal, and costs only the cells that it has passed.
class Pathfinder {
public:
    /// The straight steps come first, so that a way along a row does not zigzag.
    static constexpr std::array<Direction, 8> steps{
        {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

    /// The map must outlive it.
    explicit Pathfinder(const Grid<char>& map) : map_(map), marks_(map.size(), {}) {
        for (const Cell cell : Cells(map.size())) {
            marks_[cell].last_search = is_open(map[cell]) ? 0 : closed;
            if (!is_monster(map[cell])) continue;
            for (const Cell near : cells_around(cell, cell)) {
                if (map.size().contains(near)) marks_[near].is_next_to_a_monster = true;
            }
        }
    }

    /// The goal that is fewest steps from the start, which is itself no goal.
    template <typename IsGoal>
    std::optional<Cell> find_nearest(Cell start, const IsGoal& is_goal) {
        const std::uint32_t search = ++search_;
        start_ = start;
        marks_[start].last_search = search;
        std::optional<Cell> goal;
        detail::breadth_first(map_.size(), {start}, steps, [&](Cell from, Cell to, std::size_t step) {
            Mark& mark = marks_[to];
            if (mark.last_search >= search || goal) return false;
            const bool may_wake = marks_[from].is_next_to_a_monster && mark.is_next_to_a_monster;
            if (may_wake && wakes_a_monster(map_, from, to)) return false;
            mark.last_search = search;
            mark.arrival = static_cast<std::uint8_t>(step);
            ++cells_searched_;
            if (is_goal(to)) goal = to;
            return true;
        });
        return goal;
    }

    /// The cell from which the last search came to this one, which it must have found.
    [[nodiscard]] Cell before(Cell cell) const {
        assert(marks_[cell].last_search == search_ && cell != start_);
        return cell - steps[marks_[cell].arrival];
    }

    /// Visits the last search's way to a cell that it found, without the start.
    template <typename Visit>
    void walk_to(Cell goal, const Visit& visit) {
        way_back_.clear();
        for (Cell cell = goal; cell != start_; cell = before(cell)) way_back_.push_back(marks_[cell].arrival);
        for (Cell cell = start_; !way_back_.empty(); way_back_.pop_back()) {
            cell = cell + steps[way_back_.back()];
            visit(cell);
        }
    }

    /// By all searches together.
    [[nodiscard]] std::int64_t cells_searched() const { return cells_searched_; }

private:
    /// Later than any search, so that none enters the cell.
    static constexpr std::uint32_t closed = std::numeric_limits<std::uint32_t>::max();

    struct Mark {
        std::uint32_t last_search = 0;  ///< The searches are numbered, so no mark needs to be wiped.
        std::uint8_t arrival = 0;       ///< An index into `steps`.
        bool is_next_to_a_monster = false;
    };

    const Grid<char>& map_;
    Grid<Mark> marks_;
    std::vector<std::uint8_t> way_back_;
    Cell start_;
    std::uint32_t search_ = 0;
    std::int64_t cells_searched_ = 0;
};

}  // namespace solverkit::rogue
