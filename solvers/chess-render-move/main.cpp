#include <memory>

#include "common/cli/arguments.hpp"
#include "common/cli/program.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/session.hpp"

namespace solverkit::chess {
namespace {

Setup start_from(const cli::Arguments& arguments, bool must_be_legal) {
    if (!arguments.has("fen")) return start_setup();
    try {
        const Setup setup = parse_fen(arguments.text("fen"));
        return must_be_legal ? Setup{setup.placement, Position(setup).state()} : setup;
    } catch (const ChessError& error) {
        throw cli::UsageError(std::string("--fen: ") + error.what());
    }
}

Settings settings_from(const cli::Arguments& arguments) {
    arguments.exclude("ply", "final");
    Settings settings;
    settings.input = arguments.choice<Input>("input").value_or(Input::automatic);
    settings.legal = arguments.has("legal") || arguments.has("perft") || settings.input == Input::pgn;
    settings.start = start_from(arguments, settings.legal);
    settings.game = arguments.number("game", 1);
    settings.ply = arguments.number("ply", 0);
    settings.final_only = arguments.has("final");
    settings.format = arguments.choice<Format>("format").value_or(Format::ascii);
    settings.viewpoint = {arguments.has("flip") ? Color::black : Color::white};
    settings.in_color = arguments.wants_color();
    settings.announces = cli::writes_to_terminal() && settings.format != Format::svg;
    return settings;
}

cli::Job prepare(const cli::Arguments& arguments) {
    const Settings settings = settings_from(arguments);
    cli::Job job;
    if (const std::optional<std::int64_t> depth = arguments.number("perft", 0, max_perft_depth)) {
        job.finish = [=](Writer& out) {
            out << perft(Position(settings.start), static_cast<int>(*depth)) << '\n';
        };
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
    const solverkit::cli::Program program{
        "chess-render-move",
        "Draw a chessboard, and draw it again after each move",
        "Input: moves such as \"B1 C3\", \"21 33\" (ICCF) or \"A7 A8 Q\", and \"undo\". Any piece\n"
        "may go anywhere, unless --legal is given. PGN is recognised, and played legally.",
        "echo B1 C3 | chess-render-move --final",
        "move> ",
        {
            {"legal", "", "play by the laws of chess"},
            {"input", "auto|moves|pgn", "pgn also reads bare SAN, such as e4 e5 Nf3"},
            {"fen", "FEN", "start from this position"},
            {"game", "N", "only the Nth game of each file"},
            {"ply", "N", "only the position after N half-moves"},
            {"final", "", "only the last position of each game"},
            {"format", "ascii|unicode|fen|svg", "how to write positions (default: ascii)"},
            {"flip", "", "put Black at the bottom"},
            {"perft", "N", "count the legal move paths of length N"},
        },
        solverkit::chess::prepare};
    return solverkit::cli::run(program, argc, argv);
}
