#pragma once

#include "solvers/bishop-path/default_output.hpp"

namespace solverkit::bishop {

enum class Format { text, json };

struct Settings {
    Format format = Format::text;
    bool count_only = false;
    bool show = false;
    bool in_color = false;
    std::int64_t max_stops = default_max_stops;
};

/// Answers every query of one file. Throws InputError.
void answer(const Streams& streams, const Settings& settings);

}  // namespace solverkit::bishop
