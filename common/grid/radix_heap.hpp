#pragma once

#include <algorithm>

#include "grid.hpp"

namespace solverkit::detail {

using Cost = std::uint64_t;

struct Entry {
    Cost cost;
    std::size_t state;
};

/// A priority queue for costs that never fall below the last one taken, as in Dijkstra's algorithm. A cost is
/// read as digits of 6 bits. Its level is the highest digit in which it differs from the last one taken, and
/// that digit is its bucket. So a bucket of level 0 holds equal costs, and an entry only ever moves down.
class RadixHeap {
public:
    void push(Entry entry) {
        const auto level = static_cast<unsigned>(63 - __builtin_clzll((entry.cost ^ least_) | 1)) / 6;
        const auto digit = static_cast<unsigned>(entry.cost >> 6 * level) % 64;
        if (level >= levels_.size()) levels_.resize(level + 1);
        levels_[level].in_use |= Cost{1} << digit;
        levels_[level].buckets[digit].push_back(entry);
    }

    /// Replaces the entries with all those that have the least cost. False if there are none.
    bool take_least(std::vector<Entry>& entries) {
        for (;;) {
            auto level = levels_.begin();
            while (level != levels_.end() && level->in_use == 0) ++level;
            if (level == levels_.end()) return false;
            entries.clear();
            entries.swap(level->buckets[static_cast<unsigned>(__builtin_ctzll(level->in_use))]);
            level->in_use &= level->in_use - 1;
            least_ = entries[0].cost;
            if (level == levels_.begin() || entries.size() == 1) return true;
            for (const Entry entry : entries) least_ = std::min(least_, entry.cost);
            for (const Entry entry : entries) push(entry);
        }
    }

private:
    struct Level {
        std::uint64_t in_use = 0;  // A bit for each bucket.
        std::array<std::vector<Entry>, 64> buckets;
    };

    std::vector<Level> levels_;
    Cost least_ = 0;
};

}  // namespace solverkit::detail
