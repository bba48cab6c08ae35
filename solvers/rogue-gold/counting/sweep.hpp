#pragma once

#include <functional>

#include "solvers/rogue-gold/bit_row.hpp"
#include "solvers/rogue-gold/counting/runs.hpp"

namespace solverkit::rogue {

/// Counts the gold in the rogue's connected region, in one pass from top to bottom.
/// It keeps three rows of cells and two of labels, so its memory follows the width alone.
class Sweep {
public:
    explicit Sweep(std::size_t width);

    void push(const BitRow& row);

    /// Call it once, after the last row of a map that has a rogue.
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

/// Sweeps each map that it is given, and reports the gold that the rogue can collect.
class GoldCounter final : public MapSink {
public:
    explicit GoldCounter(std::function<void(std::int64_t gold)> report) : report_(std::move(report)) {}

    void begin_map() override { sweep_.reset(); }

    void add_row(const BitRow& row) override {
        if (!sweep_) sweep_.emplace(row.width);
        sweep_->push(row);
    }

    void end_map() override { report_(sweep_.value().finish()); }

private:
    std::function<void(std::int64_t)> report_;
    std::optional<Sweep> sweep_;
};

}  // namespace solverkit::rogue
