#pragma once

#include <functional>

#include "solvers/rogue-gold/counting/sweep.hpp"

namespace solverkit::rogue {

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
