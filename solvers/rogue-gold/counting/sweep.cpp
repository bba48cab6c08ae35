#include "solvers/rogue-gold/counting/sweep.hpp"

#include <algorithm>

namespace solverkit::rogue {

Sweep::Sweep(std::size_t width)
    : above_(blocks_for(width) + 2),
      here_(above_),
      below_(above_),
      runs_above_(above_.size()),
      runs_(above_.size()) {
    regions_.reserve(2 * width);  // Growing would hold a wide row's labels twice.
    regions_.add();
}

void Sweep::push(const BitRow& row) {
    assert(row.blocks.size() + 2 == below_.size());
    std::copy(row.blocks.begin(), row.blocks.end(), below_.begin() + 1);
    advance();
    rogue_column_here_ = row.rogue_column;
}

std::int64_t Sweep::finish() {
    std::fill(below_.begin(), below_.end(), Block{});
    advance();
    regions_.settle();
    return regions_.gold(rogue_);
}

/// Labels the middle row, whose steps are known now that the row below it has come, and moves down.
[[gnu::flatten]] void Sweep::advance() {
    bool is_joined_to_left = false;
    for (std::size_t block = 1; block + 1 < here_.size(); ++block) {
        const Steps steps = quiet_steps(&above_[block], &here_[block], &below_[block]);
        label_block(block, steps, is_joined_to_left);
        is_joined_to_left = has_bit(steps.right, 63);
    }
    if (const auto column = rogue_column_here_) {
        rogue_ = runs_[*column / block_cells + 1].label_at(static_cast<int>(*column % block_cells));
    }
    constexpr int rows_between_relabels = 64;
    constexpr std::size_t labels_that_fit_the_cache = 16384;
    const std::size_t half_a_row = block_cells / 2 * runs_.size();
    const std::size_t most_labels = std::max(labels_that_fit_the_cache, half_a_row);
    if (++rows_since_relabel_ == rows_between_relabels || regions_.size() > most_labels) relabel();

    runs_above_.swap(runs_);
    above_.swap(here_);
    here_.swap(below_);
}

void Sweep::label_block(std::size_t block, const Steps& steps, bool is_joined_to_left) {
    const Runs* const above = &runs_above_[block];
    const Runs& left = runs_[block - 1];
    Runs& runs = runs_[block];
    runs.joined = steps.right & ~bit(63);
    runs.ends = here_[block].open & ~runs.joined;

    const Bits main_up_left = left_of(above, &Runs::main);
    const Bits main_up_right = right_of(above, &Runs::main);
    // These two are sets that hold the block's first cell, or nothing.
    const Bits joined_to_left = is_joined_to_left ? bit(0) : 0;
    const Bits main_on_left = left.main >> 63;
    runs.main = runs.containing((steps.up & above->main) | (steps.up_left & main_up_left) |
                                (steps.up_right & main_up_right) | (joined_to_left & main_on_left));

    // A step is left out if it comes from the main region, or a step up beside it joins the same two runs.
    const Bits up_next = steps.up >> 1 & runs.joined;
    const Bits up_previous = (steps.up & runs.joined) << 1;
    const Bits up = steps.up & ~(above->main | (up_next & above->joined));
    const Bits up_left = steps.up_left & ~(main_up_left | up_previous | (steps.up & above->joined << 1));
    const Bits up_right = steps.up_right & ~(main_up_right | up_next | (steps.up & above->joined));

    if (runs.main != here_[block].open || up != 0) label_minor_runs(runs, *above, up);
    for (const int cell : EachBit{up_left}) {
        regions_.join(runs.label_at(cell), cell == 0 ? above[-1].label_at(63) : above->label_at(cell - 1));
    }
    for (const int cell : EachBit{up_right}) {
        regions_.join(runs.label_at(cell), cell == 63 ? above[1].label_at(0) : above->label_at(cell + 1));
    }
    if ((joined_to_left & ~main_on_left) != 0) regions_.join(runs.label_at(0), left.label_at(63));

    const Bits gold = here_[block].gold;
    regions_.add_gold(main_label, static_cast<std::uint32_t>(count_bits(gold & runs.main)));
    for (const int cell : EachBit{gold & ~runs.main}) regions_.add_gold(runs.labels[runs.end_of(cell)], 1);
}

/// A run takes the label above its first step up, or a new one. Its other steps up join regions.
void Sweep::label_minor_runs(Runs& runs, const Runs& above, Bits up) {
    const Bits after_a_step = runs.after(up);
    const Bits first = up & ~after_a_step & ~runs.main;
    // One copy serves every run that ends right below the run it steps up to, as in an upright corridor.
    const Bits aligned = first & runs.ends & above.ends;
    if (aligned != 0) runs.labels = above.labels;
    for (const int cell : EachBit{first & ~aligned})
        runs.labels[runs.end_of(cell)] = above.labels[above.end_of(cell)];
    for (const int cell : EachBit{runs.ends & ~(runs.main | up | after_a_step)}) {
        runs.labels[runs.end_of(cell)] = regions_.add();
    }
    for (const int cell : EachBit{up & ~first})
        regions_.join(runs.label_at(cell), above.labels[above.end_of(cell)]);
}

/// Forgets the regions that have ended, except the rogue's, and makes the one with most runs the main one.
[[gnu::noinline]] void Sweep::relabel() {
    int main_runs = 0;
    for (const Runs& runs : runs_) main_runs += count_bits(runs.ends & runs.main);
    const Label old_main = regions_.compact(static_cast<std::uint32_t>(main_runs), [&](const auto& visit) {
        visit(rogue_);
        for (Runs& runs : runs_) {
            for (const int end : EachBit{runs.ends & ~runs.main}) visit(runs.labels[runs.end_of(end)]);
        }
    });
    for (Runs& runs : runs_) {
        Bits main_ends = 0;
        for (const int end : EachBit{runs.ends}) {
            Label& label = runs.labels[runs.end_of(end)];
            if (has_bit(runs.main, end)) label = old_main;
            if (label == main_label) main_ends |= bit(end);
        }
        runs.main = runs.containing(main_ends);
    }
    rows_since_relabel_ = 0;
}

}  // namespace solverkit::rogue
