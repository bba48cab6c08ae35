#pragma once

#include "common/io/streams.hpp"
#include "solvers/rogue-gold/reading/rows.hpp"

namespace solverkit::rogue {

enum class Format { text, json };

struct Settings {
    ReadOptions reading;
    Format format = Format::text;
    bool route = false;
    bool show = false;
    bool in_color = false;
};

/// Answers every map of one file. Throws InputError.
void answer(const Streams& streams, const Settings& settings);

}  // namespace solverkit::rogue
