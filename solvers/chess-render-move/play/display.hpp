#pragma once

#include <vector>

#include "common/io/streams.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"
#include "solvers/chess-render-move/play/settings.hpp"
#include "solvers/chess-render-move/play/story.hpp"

namespace solverkit::chess {

/// Writes positions in the chosen format, for a whole run.
class Display {
public:
    static constexpr std::size_t max_svg_positions = 1000;

    /// The settings must outlive it.
    explicit Display(const Settings& settings) : settings_(settings), board_(settings.viewpoint) {}

    /// Whether anything shown tells the last move, which takes time to write in SAN.
    [[nodiscard]] bool tells_stories() const { return settings_.caption || settings_.format == Format::json; }

    /// These end the run with std::length_error past max_svg_positions, and with std::system_error if a file
    /// of --split cannot be written.
    void show(const Streams& streams, const FreeGame& game, Story story = {});
    void show(const Streams& streams, const Position& position, Move last_move, Story story = {});
    /// A position that need not be legal.
    void show(const Streams& streams, Setup setup, Story story);

    /// Draws the start before any input has come. The next show() is then taken as done, if it agrees.
    void show_start_early(const Streams& streams);

    void finish(Writer& out) const;

private:
    void write(const Streams& streams, const Setup& setup, Move last_move, const Story& story);
    void add_diagram(Writer& out, const Scene& scene, const State& state, const Story& story);
    void draw(const Streams& streams, const Scene& scene);

    const Settings& settings_;
    AsciiBoard board_;
    std::vector<Scene> svg_scenes_;
    Sheet sheet_{settings_.columns};
    std::int64_t files_written_ = 0;
    bool showed_start_early_ = false;
};

}  // namespace solverkit::chess
