#pragma once

#include <functional>

#include "solvers/rogue-gold/search.hpp"

namespace solverkit::rogue {

/// Where the rogue can go, and by which steps: the search's tree, at a byte a cell. Building it and walking
/// it each take time linear in the map.
class Exploration {
public:
    explicit Exploration(const Grid<char>& map);

    [[nodiscard]] bool reaches(Cell cell) const { return marks_[cell] != unreached; }
    [[nodiscard]] std::int64_t collected() const { return collected_; }

    /// Visits the cells of a legal walk from the rogue that ends on the last piece of gold in reach.
    /// It goes along each branch of the tree that leads to gold, and back.
    void walk(const std::function<void(Cell)>& visit) const;

private:
    /// The low three bits of a mark are the index of the step that came to the cell.
    enum Mark : std::uint8_t { arrival = 7, has_gold = 8, leads_to_gold = 16 };

    [[nodiscard]] std::size_t step_to(Cell cell) const { return marks_[cell] & arrival; }
    [[nodiscard]] bool is_branch_to_gold(Cell from, std::size_t step) const;

    Cell rogue_;
    Grid<std::uint8_t> marks_;
    std::int64_t collected_ = 0;
};

}  // namespace solverkit::rogue
