#include "solvers/chess-render-move/play/display.hpp"

#include <utility>

#include "solvers/chess-render-move/drawing/svg.hpp"
#include "solvers/chess-render-move/drawing/terminal.hpp"
#include "solvers/chess-render-move/laws/explain.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"

namespace solverkit::chess {

void Display::show(const Streams& streams, const FreeGame& game) {
    if (settings_.format == Format::fen) return write_fen(streams.output, Setup{game.placement(), {}});
    draw(streams, {game.placement(), game.last_move()});
}

void Display::show(const Streams& streams, const Position& position, Move last_move) {
    if (settings_.format == Format::fen) {
        write_fen(streams.output, position);
    } else {
        draw(streams, {position.placement(), last_move});
    }
    if (settings_.announces || streams.diagnostics.is_typed()) {
        if (const std::string news = announcement(position); !news.empty()) streams.diagnostics.say(news);
    }
}

void Display::show_start_early(const Streams& streams) {
    showed_start_early_ = false;
    draw(streams, {settings_.start.placement, {}});
    showed_start_early_ = true;
}

void Display::draw(const Streams& streams, const Scene& scene) {
    if (std::exchange(showed_start_early_, false)) {
        if (scene.placement == settings_.start.placement) return;
        if (!streams.diagnostics.is_typed()) {
            streams.diagnostics.fail({{},
                                      "the first board was drawn before this PGN came, and is not its start: "
                                      "give --input pgn when a pipe is slow to begin"});
        }
    }
    if (settings_.format == Format::svg) {
        if (svg_scenes_.size() == max_svg_positions) {
            throw std::length_error(
                "found more than 1000 positions for one SVG, expected fewer: "
                "choose some with --game, --ply or --final");
        }
        svg_scenes_.push_back(scene);
    } else if (settings_.format == Format::unicode) {
        write_figurines(streams.output, scene, settings_.viewpoint, settings_.in_color);
    } else if (settings_.in_color) {
        write_colored_frame(streams.output, board_.draw(scene.placement), scene, settings_.viewpoint);
    } else {
        streams.output << board_.draw(scene.placement).text();
    }
}

void Display::finish(Writer& out) const {
    if (settings_.format == Format::svg) write_svg(out, svg_scenes_, settings_.viewpoint);
}

}  // namespace solverkit::chess
