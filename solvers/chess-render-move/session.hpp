#pragma once

#include "solvers/chess-render-move/play/display.hpp"

namespace solverkit::chess {

/// Whether a file whose first line with any text is this one is PGN.
bool opens_pgn(std::string_view line);

/// One run over any number of files.
class Session {
public:
    explicit Session(Settings settings) : settings_(std::move(settings)) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Whether a person at a terminal would wait for the start board while we wait to see what the input is.
    [[nodiscard]] bool owes_a_greeting() const;
    void greet(const Streams& streams);

    /// Plays one file. Throws InputError.
    void answer(const Streams& streams);

    /// Call it after the last file: an SVG is written only then.
    void finish(Output& out) const { display_.finish(out); }

private:
    Settings settings_;
    Display display_{settings_};
};

}  // namespace solverkit::chess
