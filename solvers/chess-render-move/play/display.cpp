#include "solvers/chess-render-move/play/display.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/drawing/terminal.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"

namespace solverkit::chess {
namespace {

std::optional<Position> position_if_legal(const Setup& setup) {
    try {
        return Position(setup);
    } catch (const ChessError&) {
        return std::nullopt;
    }
}

/// Writes a file that must not exist yet, whole or not at all.
void write_new_file(const std::filesystem::path& path, std::string_view text) {
    const auto failure = [&](int error) {
        return std::system_error(error, std::generic_category(), "cannot write " + escaped(path.string()));
    };
    std::error_code ignored;  // Opening the file tells what is wrong.
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::FILE* const file = std::fopen(path.string().c_str(), "wbx");
    if (file == nullptr) throw failure(errno);
    const bool is_written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) == 0 && is_written) return;
    const int error = errno;
    std::filesystem::remove(path, ignored);
    throw failure(error);
}

}  // namespace

void Display::show(const Streams& streams, const FreeGame& game, Story story) {
    const Move move = game.last_move();
    story.free_moves = static_cast<std::int64_t>(game.moves_made());
    if (tells_stories() && !move.is_null()) story.move = move.from.name() + move.to.name();
    write(streams, {game.placement(), {}}, move, story);
}

void Display::show(const Streams& streams, const Position& position, Move last_move, Story story) {
    if (tells_stories()) story.status = status_of(position);
    write(streams, setup_of(position), last_move, story);
    if (settings_.announces || streams.diagnostics.is_typed()) {
        if (const std::string news = announcement(position); !news.empty()) streams.diagnostics.say(news);
    }
}

void Display::show(const Streams& streams, Setup setup, Story story) {
    if (setup.state.en_passant != 0 || tells_stories()) {
        const std::optional<Position> position = position_if_legal(setup);
        setup.state.en_passant = position ? setup_of(*position).state.en_passant : 0;
        if (position) story.status = status_of(*position);
    }
    write(streams, setup, {}, story);
}

void Display::write(const Streams& streams, const Setup& setup, Move last_move, const Story& story) {
    if (settings_.format == Format::fen) return write_fen(streams.output, setup);
    if (settings_.format == Format::json) return write_json(streams.output, story, setup);
    if (settings_.format == Format::svg)
        return add_diagram(streams.output, {setup.placement, last_move}, setup.state, story);
    if (settings_.caption) {
        const Caption caption = caption_for(story, setup.state, 200);
        streams.output << caption[0] << ". " << caption[1] << '\n';
    }
    draw(streams, {setup.placement, last_move});
}

void Display::add_diagram(Writer& out, const Scene& scene, const State& state, const Story& story) {
    if (svg_scenes_.size() == max_svg_positions) {
        throw std::length_error(
            "found more than 1000 positions for one SVG, expected fewer: "
            "choose some with --game, --ply or --final, or give --split");
    }
    svg_scenes_.push_back(scene);
    if (settings_.caption) sheet_.captions.push_back(caption_for(story, state, 28));
    if (settings_.split_folder.empty()) return;

    MemorySink document;
    Writer writer(document);
    write_svg(writer, std::exchange(svg_scenes_, {}), settings_.viewpoint, std::exchange(sheet_, {}));
    writer.flush();
    std::string name = std::to_string(++files_written_);
    if (name.size() < 4) name.insert(0, 4 - name.size(), '0');
    const std::filesystem::path path = std::filesystem::path(settings_.split_folder) / (name + ".svg");
    out.flush();  // If this file fails, the names of those before it have been told.
    write_new_file(path, document.text);
    out << path.string() << '\n';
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
            streams.diagnostics.fail(
                {{},
                 "the first board was drawn before this input came, and is not its first: "
                 "give --input pgn or --input fen when a pipe is slow to begin"});
        }
    }
    if (settings_.format == Format::unicode) {
        write_figurines(streams.output, scene, settings_.viewpoint, settings_.in_color);
    } else if (settings_.in_color) {
        write_colored_frame(streams.output, board_.draw(scene.placement), scene, settings_.viewpoint);
    } else {
        streams.output << board_.draw(scene.placement).text();
    }
}

void Display::finish(Writer& out) const {
    if (settings_.format == Format::svg && settings_.split_folder.empty())
        write_svg(out, svg_scenes_, settings_.viewpoint, sheet_);
}

}  // namespace solverkit::chess
