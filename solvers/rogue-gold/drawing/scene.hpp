#pragma once

#include <unordered_map>

#include "solvers/rogue-gold/exploring/reasons.hpp"
#include "solvers/rogue-gold/search.hpp"

namespace solverkit::rogue {

/// What a walk leaves on the map, at a byte a cell however long it is.
class Trail {
public:
    /// A picture has room for three digits.
    static constexpr std::size_t max_numbered_pickups = 999;

    /// The map must outlive it.
    explicit Trail(const Grid<char>& marked) : marked_(marked), exits_(marked.size(), 0) {}

    /// Takes the cells of the walk in order.
    void add(Cell cell) {
        if (last_) {
            exits_[*last_] |= bit_of(cell - *last_);
            ++steps_;
        }
        last_ = cell;
        if (marked_[cell] == '$' && pickups_.size() < max_numbered_pickups)
            pickups_.emplace(cell, pickups_.size() + 1);
    }

    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] bool leaves(Cell cell, Direction step) const {
        return (exits_.at_or(cell, 0) & bit_of(step)) != 0;
    }

    /// Whether it takes that step, either way.
    [[nodiscard]] bool joins(Cell cell, Direction step) const {
        return leaves(cell, step) || leaves(cell + step, {-step.rows, -step.columns});
    }

    /// The piece's place in the order of pickups, from 1. None past the numbered ones.
    [[nodiscard]] std::optional<std::size_t> pickup_at(Cell gold) const {
        const auto found = pickups_.find(gold);
        return found == pickups_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    /// The square of 3 x 3 in reading order, without its middle.
    static std::uint8_t bit_of(Direction step) {
        const std::int64_t place = 3 * (step.rows + 1) + step.columns + 1;
        return static_cast<std::uint8_t>(1 << (place > 4 ? place - 1 : place));
    }

    const Grid<char>& marked_;
    Grid<std::uint8_t> exits_;
    std::unordered_map<Cell, std::size_t> pickups_;
    std::optional<Cell> last_;
    std::int64_t steps_ = 0;
};

/// All that a picture shows. The map is marked, and has its fence.
struct Scene {
    const Grid<char>& marked;
    std::optional<Trail> trail{};
    std::optional<Reasons> reasons{};

    /// Without the fence.
    [[nodiscard]] Size size() const { return {marked.size().rows, marked.size().columns - 1}; }
};

}  // namespace solverkit::rogue
