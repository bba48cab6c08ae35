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

    [[nodiscard]] std::size_t end_of(int cell) const {
        assert(has_bit(joined | ends, cell));
        return static_cast<unsigned>(cell + lowest_bit(ends >> cell));
    }

    [[nodiscard]] Label label_at(int cell) const {
        // A product, because a branch here would be mispredicted.
        static_assert(main_label == 0);
        const auto is_minor = static_cast<Label>(!has_bit(main, cell));
        return is_minor * labels[end_of(cell)];
    }

    [[nodiscard]] Bits after(Bits cells) const { return later_in_run(joined, cells); }
    [[nodiscard]] Bits containing(Bits cells) const { return whole_runs(joined, cells); }
};

}  // namespace solverkit::rogue
