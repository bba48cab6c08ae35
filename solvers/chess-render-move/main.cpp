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
    bool flip = false;
};

std::vector<cli::Option> options_for(Choices& chosen) {
    Settings& settings = chosen.settings;
    return {
        cli::flag("legal", "play by the laws of chess", settings.legal),
        cli::choice<Input>("input", "pgn also reads bare SAN, such as e4 e5 Nf3", settings.input,
                           {{"auto", Input::automatic}, {"moves", Input::moves}, {"pgn", Input::pgn}}),
        cli::text("fen", "FEN", "start from this position", "a FEN",
                  [&](const std::string& fen) { return (chosen.fen = fen).has_value(); }),
        cli::number("game", "only the Nth game of each file", 1, INT64_MAX,
                    [&](std::int64_t game) { settings.game = game; }),
        cli::number("ply", "only the position after N half-moves", 0, INT64_MAX,
                    [&](std::int64_t ply) { settings.ply = ply; }),
        cli::flag("final", "only the last position of each game", settings.final_only),
        cli::choice<Format>("format", "how to write positions (default: ascii)", settings.format,
                            {{"ascii", Format::ascii},
                             {"unicode", Format::unicode},
                             {"fen", Format::fen},
                             {"svg", Format::svg}}),
        cli::flag("flip", "put Black at the bottom", chosen.flip),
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
    settings.legal = settings.legal || chosen.perft_depth || settings.input == Input::pgn;
    if (chosen.fen) settings.start = start_from(*chosen.fen, settings.legal);
    settings.viewpoint = {chosen.flip ? Color::black : Color::white};
    settings.in_color = arguments.wants_color;
    settings.announces = arguments.writes_to_terminal && settings.format != Format::svg;
    return settings;
}

cli::Job prepare(const Choices& chosen, const cli::Arguments& arguments) {
    const Settings settings = settings_from(chosen, arguments);
    cli::Job job;
    if (const std::optional<int> depth = chosen.perft_depth) {
        job.finish = [=](Writer& out) { out << perft(Position(settings.start), *depth) << '\n'; };
        return job;
    }
    const auto session = std::make_shared<Session>(settings);
    job.answer = [session](const Streams& streams) { session->answer(streams); };
    job.finish = [session](Writer& out) { session->finish(out); };
    if (session->owes_a_greeting())
        job.greet = [session](const Streams& streams) { session->greet(streams); };
    return job;
}

}  // namespace
}  // namespace solverkit::chess

int main(int argc, char** argv) {
    namespace cli = solverkit::cli;
    solverkit::chess::Choices chosen;
    cli::Program program{
        "chess-render-move",
        "Draw a chessboard, and draw it again after each move",
        "Input: moves such as \"B1 C3\", \"21 33\" (ICCF) or \"A7 A8 Q\", and \"undo\". Any piece\n"
        "may go anywhere, unless --legal is given. PGN is recognised, and played legally.",
        "echo B1 C3 | chess-render-move --final",
        "move> ",
        options_for(chosen),
        [&](const cli::Arguments& arguments) { return prepare(chosen, arguments); }};
    return cli::run(std::move(program), argc, argv);
}
