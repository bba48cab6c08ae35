#pragma once

#include <vector>

#include "common/io/streams.hpp"
#include "solvers/chess-render-move/board/free_game.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"
#include "solvers/chess-render-move/drawing/scene.hpp"
#include "solvers/chess-render-move/laws/position.hpp"
#include "solvers/chess-render-move/play/settings.hpp"

namespace solverkit::chess {

/// Writes positions in the chosen format, for a whole run.
class Display {
public:
    static constexpr std::size_t max_svg_positions = 1000;

    /// The settings must outlive it.
    explicit Display(const Settings& settings) : settings_(settings), board_(settings.viewpoint) {}

    /// Past max_svg_positions, these throw std::length_error, which ends the run.
    void show(const Streams& streams, const FreeGame& game);
    void show(const Streams& streams, const Position& position, Move last_move);

    /// Draws the start before any input has come. The next show() is then taken as done, if it agrees.
    void show_start_early(const Streams& streams);

    void finish(Writer& out) const;

private:
    void draw(const Streams& streams, const Scene& scene);

    const Settings& settings_;
    AsciiBoard board_;
    std::vector<Scene> svg_scenes_;
    bool showed_start_early_ = false;
};

}  // namespace solverkit::chess
