#include "solvers/chess-render-move/play/display.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "common/io/encoding.hpp"
#include "common/io/memory.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/drawing/terminal.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"

namespace solverkit::chess {
namespace {

// How many characters of a player's name a caption has room for.
constexpr std::size_t name_length_in_text = 200;
constexpr std::size_t name_length_in_diagram = 28;
constexpr std::size_t file_name_digits = 4;

std::optional<Position> position_if_legal(Setup setup) {
    setup.state.castling_rooks = 0;  // They change no status, and may be those of Chess960.
    try {
        return Position(setup);
    } catch (const ChessError&) {
        return std::nullopt;
    }
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const Character next = first_character(text);
        if (!next.is_utf8) return false;
        text.remove_prefix(next.bytes.size());
    }
    return true;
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

const std::vector<Display::Style>& Display::styles() {
    static const std::vector<Style> table{
        {Format::ascii, "ascii", Medium::text_board, false,
         [](Display& display, Output& out, const Setup& setup, Move last_move, const Story&) {
             display.draw_ascii(out, {setup.placement, last_move});
         }},
        {Format::unicode, "unicode", Medium::text_board, false,
         [](Display& display, Output& out, const Setup& setup, Move last_move, const Story&) {
             const Settings& settings = display.settings_;
             write_figurines(out, {setup.placement, last_move}, settings.viewpoint, settings.in_color);
         }},
        {Format::fen, "fen", Medium::record, false,
         [](Display&, Output& out, const Setup& setup, Move, const Story&) { write_fen(out, setup); }},
        {Format::svg, "svg", Medium::sheet, false,
         [](Display& display, Output& out, const Setup& setup, Move last_move, const Story& story) {
             display.add_diagram(out, {setup.placement, last_move}, setup.state, story);
         }},
        {Format::json, "json", Medium::record, true,
         [](Display&, Output& out, const Setup& setup, Move, const Story& story) {
             write_json(out, story, setup);
         }},
    };
    return table;
}

const Display::Style& Display::style_of(Format format) {
    for (const Style& style : styles()) {
        if (style.format == format) return style;
    }
    throw std::logic_error("a format has no row in Display::styles()");
}

bool Display::prints_as_latin1(const Tag& tag) const {
    const bool is_printed = style_.tells_story || (settings_.caption && is_in_captions(tag.name));
    return is_printed && !(is_utf8(tag.name) && is_utf8(tag.value));
}

void Display::show(const Streams& streams, const FreeGame& game, Story story) {
    const Move move = game.last_move();
    story.free_moves = static_cast<std::int64_t>(game.moves_made());
    if (tells_stories() && !move.is_null()) {
        story.move = move.from.name() + move.to.name();
        if (move.promotion != Kind::none) story.move += to_lower(capital_letter(move.promotion));
    }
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
    if (story.latin1_tag && !std::exchange(has_warned_of_latin1_, true)) {
        streams.diagnostics.warn(*story.latin1_tag,
                                 "this text is not UTF-8, so it is read as Latin-1: if it is in another "
                                 "encoding, convert the file first, as with iconv -f WINDOWS-1251 -t UTF-8");
    }
    if (style_.medium == Medium::text_board && settings_.caption) {
        const Caption caption = caption_for(story, setup.state, name_length_in_text);
        streams.output << caption[0] << ". " << caption[1] << '\n';
    }
    if (std::exchange(showed_start_early_, false) && setup.placement == settings_.start.placement) return;
    style_.write(*this, streams.output, setup, last_move, story);
}

void Display::add_diagram(Output& out, const Scene& scene, const State& state, const Story& story) {
    if (svg_scenes_.size() == max_svg_positions) {
        throw std::length_error(
            "found more than 1000 positions for one SVG, expected fewer: "
            "choose some with --game, --ply or --final, or give --split");
    }
    svg_scenes_.push_back(scene);
    if (settings_.caption) sheet_.captions.push_back(caption_for(story, state, name_length_in_diagram));
    if (settings_.split_folder.empty()) return;

    MemorySink document;
    SinkOutput writer(document);
    write_svg(writer, std::exchange(svg_scenes_, {}), settings_.viewpoint, std::exchange(sheet_, {}));
    writer.flush();
    std::string name = std::to_string(++files_written_);
    if (name.size() < file_name_digits) name.insert(0, file_name_digits - name.size(), '0');
    const std::filesystem::path path = std::filesystem::path(settings_.split_folder) / (name + ".svg");
    out.flush();  // If this file fails, the names of those before it have been told.
    write_new_file(path, document.text);
    out << path.string() << '\n';
}

void Display::show_start_early(const Streams& streams) {
    style_.write(*this, streams.output, settings_.start, {}, {});
    showed_start_early_ = true;
}

void Display::draw_ascii(Output& out, const Scene& scene) {
    const Canvas& frame = board_.draw(scene.placement);
    if (settings_.in_color) return write_colored_frame(out, frame, scene, settings_.viewpoint);
    out << frame.text();
}

void Display::finish(Output& out) const {
    if (style_.medium == Medium::sheet && settings_.split_folder.empty())
        write_svg(out, svg_scenes_, settings_.viewpoint, sheet_);
}

}  // namespace solverkit::chess
