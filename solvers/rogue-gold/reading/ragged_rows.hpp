#pragma once

#include <deque>

#include "solvers/rogue-gold/reading/options.hpp"

namespace solverkit::rogue {

/// Rows that wait, at three bits a cell, until the widest is known.
class RaggedRows {
public:
    void add(const BitRow& row);

    /// Gives the sink every row, padded to the width. Requires a width that no row exceeds.
    void pour(std::size_t width, Padding padding, MapSink& sink) const;

private:
    // A deque grows without a second copy of what it holds.
    std::deque<Block> blocks_;
    std::deque<std::uint32_t> widths_;
    std::size_t rogue_row_ = 0;
    std::optional<std::size_t> rogue_column_;
};

}  // namespace solverkit::rogue
