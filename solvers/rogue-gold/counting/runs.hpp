#pragma once

#include <array>

#include "solvers/rogue-gold/bit_row.hpp"
#include "solvers/rogue-gold/counting/regions.hpp"

namespace solverkit::rogue {

/// The label of the region that has the most runs. Its cells are a set of bits, and need no work one by one.
inline constexpr Label main_label = 0;

/// One block of a row, cut into runs: stretches of open cells that steps to the right join.
struct Runs {
    Bits joined = 0;  ///< The cells whose run goes on to their right. No run leaves its block.
    Bits ends = 0;    ///< The last cell of each run.
    Bits main = 0;    ///< The runs known to lie in the main region, whole.
    std::array<Label, block_cells> labels{};  ///< Of each other run, at its last cell.

    /// Requires an open cell.
    [[nodiscard]] std::size_t end_of(int cell) const {
        return static_cast<unsigned>(cell + lowest_bit(ends >> cell));
    }

    /// Requires an open cell.
    [[nodiscard]] Label label_at(int cell) const {
        return has_bit(main, cell) ? main_label : labels[end_of(cell)];
    }

    /// The cells that have one of `cells` to their left in their run: where an addition carries to.
    [[nodiscard]] Bits after(Bits cells) const {
        return (joined + (cells & joined)) ^ joined ^ (cells & joined);
    }

    /// The runs that hold any of `cells`, whole.
    [[nodiscard]] Bits containing(Bits cells) const {
        cells |= after(cells);
        if ((cells >> 1 & joined & ~cells) == 0) return cells;  // Nothing is left to fill leftwards.
        Bits reach = joined;
        for (int distance = 1; distance < 64; distance *= 2) {
            cells |= (cells >> distance) & reach;
            reach &= reach >> distance;
        }
        return cells;
    }
};

}  // namespace solverkit::rogue
