#pragma once

#include "solvers/rogue-gold/counting/runs.hpp"
#include "solvers/rogue-gold/counting/steps.hpp"

namespace solverkit::rogue {

/// Counts the gold in the rogue's connected region, in one pass from top to bottom.
/// It keeps three rows of cells and two of labels, so its memory follows the width alone.
class Sweep {
public:
    explicit Sweep(std::size_t width);

    /// Requires a row of that width.
    void push(const BitRow& row);

    /// Call it once, after the last row. Requires that one row had the rogue.
    std::int64_t finish();

private:
    void advance();
    void label_block(std::size_t block, const Steps& steps, bool is_joined_to_left);
    void label_minor_runs(Runs& runs, const Runs& above, Bits up);
    void relabel();

    // Every row has an empty block at each end, so that no cell lacks a neighbour.
    std::vector<Block> above_, here_, below_;
    std::vector<Runs> runs_above_, runs_;
    std::optional<std::size_t> rogue_column_here_;
    Label rogue_ = main_label;
    Regions regions_;
    int rows_since_relabel_ = 0;
};

}  // namespace solverkit::rogue
