#pragma once

#include <vector>

#include "common/io/streams.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"
#include "solvers/chess-render-move/play/settings.hpp"
#include "solvers/chess-render-move/play/story.hpp"

namespace solverkit::chess {

/// What a format makes of a position. It decides which options apply.
enum class Medium {
    text_board,  ///< A picture in text, written at once, under its caption.
    sheet,       ///< A diagram in a document that is written at the end.
    record,      ///< A line for a program to read, which takes no caption.
};

/// Writes positions in the chosen format, for a whole run.
class Display {
public:
    static constexpr std::size_t max_svg_positions = 1000;

    /// All that sets one format apart.
    struct Style {
        Format format;
        std::string_view name;
        Medium medium;
        bool tells_story;  ///< Even with no caption.
        void (*write)(Display&, Output&, const Setup&, Move last_move, const Story&);
    };

    /// The table of formats.
    static const std::vector<Style>& styles();
    /// Throws std::logic_error for a format that the table lacks.
    static const Style& style_of(Format format);

    /// The settings must outlive it.
    explicit Display(const Settings& settings) : settings_(settings), board_(settings.viewpoint) {}

    /// Whether anything shown tells the last move, which takes time to write in SAN.
    [[nodiscard]] bool tells_stories() const { return settings_.caption || style_.tells_story; }

    /// Whether the tag will be printed, and is not UTF-8.
    [[nodiscard]] bool prints_as_latin1(const Tag& tag) const;

    void begin_file() { has_warned_of_latin1_ = false; }

    /// These end the run with std::length_error past max_svg_positions, and with std::system_error if a file
    /// of --split cannot be written.
    void show(const Streams& streams, const FreeGame& game, Story story = {});
    void show(const Streams& streams, const Position& position, Move last_move, Story story = {});
    /// A position that need not be legal.
    void show(const Streams& streams, Setup setup, Story story);

    /// Draws the start before any input has come. The next show() is then taken as done, if it agrees.
    void show_start_early(const Streams& streams);

    void finish(Output& out) const;

private:
    void write(const Streams& streams, const Setup& setup, Move last_move, const Story& story);
    void add_diagram(Output& out, const Scene& scene, const State& state, const Story& story);
    void draw_ascii(Output& out, const Scene& scene);

    const Settings& settings_;
    const Style& style_ = style_of(settings_.format);
    AsciiBoard board_;
    std::vector<Scene> svg_scenes_;
    Sheet sheet_{settings_.columns};
    std::int64_t files_written_ = 0;
    bool showed_start_early_ = false;
    bool has_warned_of_latin1_ = false;  // In this file.
};

}  // namespace solverkit::chess
