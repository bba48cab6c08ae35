#pragma once

#include "common/grid/grid.hpp"
#include "common/io/streams.hpp"
#include "solvers/rogue-gold/reading/rows.hpp"

namespace solverkit::rogue {

enum class Format { text, json, svg };

struct Settings {
    ReadOptions reading;
    Format format = Format::text;
    bool route = false;
    bool show = false;
    bool explain = false;
    bool in_color = false;
};

/// One run over any number of files.
class Session {
public:
    explicit Session(const Settings& settings) : settings_(settings) {}

    /// Answers every map of one file. Throws InputError.
    void answer(const Streams& streams);

private:
    void answer_maps(const Streams& streams, const ReadOptions& reading);
    void admit(const TextSource& input, Size size) const;
    void answer_whole_map(Output& out, Grid<char> map);

    Settings settings_;
    bool has_answered_ = false;
};

}  // namespace solverkit::rogue
