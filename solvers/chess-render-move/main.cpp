#include <memory>

#include "common/cli/program.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/session.hpp"

namespace solverkit::chess {
namespace {

/// What the options set, before they are checked against each other.
struct Choices {
    Settings settings;
    std::optional<std::string> fen;
    std::optional<int> perft_depth;
    std::optional<Format> format;
    std::optional<std::int64_t> columns;
    bool flip = false;
};

cli::Option list(std::string_view name, std::string_view help, std::int64_t least,
                 std::optional<std::int64_t>& chosen, std::vector<Range>& more) {
    const auto store = [least, &chosen, &more](const std::string& text) {
        more = parse_ranges(text, least);
        if (!more.empty()) chosen = more.front().first;
        return !more.empty();
    };
    return cli::text(name, "N", help,
                     "a number from " + std::to_string(least) + ", or a list such as 2-4,7 or 30-", store);
}

std::vector<std::pair<std::string_view, Format>> format_names() {
    std::vector<std::pair<std::string_view, Format>> names;
    for (const Display::Style& style : Display::styles()) names.emplace_back(style.name, style.format);
    return names;
}

std::vector<cli::Option> options_for(Choices& chosen) {
    Settings& settings = chosen.settings;
    return {
        cli::flag("legal", "play by the laws, and take SAN too", settings.legal),
        cli::choice<Input>(
            "input", "pgn also reads bare SAN", settings.input,
            {{"auto", Input::automatic}, {"moves", Input::moves}, {"pgn", Input::pgn}, {"fen", Input::fen}}),
        cli::text("fen", "FEN", "start from this position", "a FEN",
                  [&](const std::string& fen) { return (chosen.fen = fen).has_value(); }),
        cli::text("letters", "KQRBN", "SAN's letters in another language",
                  "five different capitals for king, queen, rook, bishop and knight",
                  [&](const std::string& text) {
                      const std::optional<Letters> letters = Letters::parse(text);
                      settings.letters = letters.value_or(Letters());
                      return letters.has_value();
                  }),
        list("game", "only these games, such as 2-4,7 or 5-", 1, settings.game, settings.more_games),
        list("ply", "only the positions after N half-moves", 0, settings.ply, settings.more_plies),
        cli::flag("final", "only the last position of each game", settings.final_only),
        cli::choice<Format>("format", "how to write positions", chosen.format, format_names()),
        cli::flag("flip", "put Black at the bottom", chosen.flip),
        cli::flag("caption", "name the players and the last move", settings.caption),
        cli::number("columns", "diagrams in a row of an SVG sheet", 1, Display::max_svg_positions,
                    [&](std::int64_t columns) { chosen.columns = columns; }),
        cli::text("split", "DIR", "write one SVG file a position", "a folder",
                  [&](const std::string& folder) { return !(settings.split_folder = folder).empty(); }),
        cli::number("perft", "count the legal move paths of length N", 0, max_perft_depth,
                    [&](std::int64_t depth) { chosen.perft_depth = static_cast<int>(depth); }),
    };
}

Setup start_from(const std::string& fen, bool must_be_legal) {
    try {
        const Setup setup = parse_fen(fen);
        return must_be_legal ? Setup{setup.placement, Position(setup).state()} : setup;
    } catch (const ChessError& error) {
        throw cli::UsageError(std::string("--fen: ") + error.what());
    }
}

Settings settings_from(const Choices& chosen, const cli::Arguments& arguments) {
    Settings settings = chosen.settings;
    cli::refuse_if(settings.ply && settings.final_only, "--ply and --final exclude each other");
    const bool splits = !settings.split_folder.empty();
    settings.format = chosen.format.value_or(splits ? Format::svg : Format::ascii);
    settings.columns = chosen.columns.value_or(settings.columns);
    const Medium medium = Display::style_of(settings.format).medium;
    cli::refuse_if(splits && medium != Medium::sheet, "--split writes only --format svg");
    cli::refuse_if(chosen.columns && (splits || medium != Medium::sheet),
                   "--columns needs a sheet: --format svg, without --split");
    cli::refuse_if(settings.caption && medium == Medium::record,
                   "--caption needs a picture: --format json names the players too");
    settings.legal = settings.legal || chosen.perft_depth || settings.input == Input::pgn;
    if (chosen.fen) settings.start = start_from(*chosen.fen, settings.legal);
    settings.viewpoint = {chosen.flip ? Color::black : Color::white};
    settings.in_color = arguments.wants_color;
    settings.announces = arguments.writes_to_terminal && medium != Medium::sheet;
    return settings;
}

std::string_view what_to_type(const Settings& settings) {
    if (settings.input == Input::fen) return "one FEN a line";
    if (settings.input == Input::pgn) return "a game, such as 1. e4 e5";
    return settings.legal ? "a move such as Nf3, or undo" : "a move such as B1 C3, or undo";
}

cli::Job prepare(const Choices& chosen, const cli::Arguments& arguments) {
    const Settings settings = settings_from(chosen, arguments);
    cli::Job job;
    if (const std::optional<int> depth = chosen.perft_depth) {
        job.finish = [=](Output& out) { out << perft(Position(settings.start), *depth) << '\n'; };
        return job;
    }
    const auto session = std::make_shared<Session>(settings);
    job.answer = [session](const Streams& streams) { session->answer(streams); };
    job.finish = [session](Output& out) { session->finish(out); };
    job.what_to_type = what_to_type(settings);
    if (session->owes_a_greeting())
        job.greet = [session](const Streams& streams) { session->greet(streams); };
    return job;
}

}  // namespace
}  // namespace solverkit::chess

int main(int argc, char** argv) {
    namespace cli = solverkit::cli;
    solverkit::chess::Choices chosen;
    cli::Program program{"chess-render-move",
                         "Draw a chessboard, and draw it again after each move",
                         R"(Input: moves such as "B1 C3", "21 33" or "A7 A8 Q", and "undo"; or PGN, or FENs.)"
                         "\nWith --legal the laws of chess hold, and moves such as \"Nf3\" are taken too.",
                         "echo B1 C3 | chess-render-move --final",
                         "move> ",
                         options_for(chosen),
                         [&](const cli::Arguments& arguments) { return prepare(chosen, arguments); }};
    return cli::run(std::move(program), argc, argv);
}
