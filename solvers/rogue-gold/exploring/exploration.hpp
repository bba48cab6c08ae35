#pragma once

#include "solvers/rogue-gold/exploring/map.hpp"

namespace solverkit::rogue {

/// Where the rogue can go, and by which steps: a breadth-first tree from its cell, at a byte a cell.
/// Building it and walking it each take time linear in the map, which must outlive it.
class Exploration {
public:
    explicit Exploration(const Map& map);

    [[nodiscard]] bool reaches(Cell cell) const { return (marks_[map_.index_of(cell)] & reached) != 0; }
    [[nodiscard]] std::int64_t collected() const { return collected_; }

    /// Visits the cells of a legal walk from the rogue that ends on the last piece of gold in reach.
    /// It goes along each branch of the tree that leads to gold, and back.
    void walk(const std::function<void(Cell)>& visit) const;

private:
    /// The low three bits of a mark are the index of the step that came to the cell.
    enum Mark : std::uint8_t { arrival = 7, reached = 8, leads_to_gold = 16 };

    void mark_way_to(Cell gold);

    const Map& map_;
    std::vector<std::uint8_t> marks_;
    std::int64_t collected_ = 0;
};

}  // namespace solverkit::rogue
