#pragma once

#include "common/grid/grid.hpp"

namespace solverkit::rogue {

struct WakingStep {
    Cell from;
    Cell to;
    Cell monster;
};

/// Why each cell out of reach is so. Finding out takes time linear in the map.
class Reasons {
public:
    /// mark_out_of_reach() must have been called on the map, which must outlive this.
    explicit Reasons(const Grid<char>& marked);

    /// The first waking step of a walk to the cell that has the fewest of them.
    /// None if the cell is walled in: no walk reaches it, even if monsters never woke.
    [[nodiscard]] std::optional<WakingStep> guard_of(Cell cell) const;

private:
    const Grid<char>& marked_;
    Grid<int> entrances_;  // Where that walk leaves the cells in reach, counted in reading order.
};

}  // namespace solverkit::rogue
