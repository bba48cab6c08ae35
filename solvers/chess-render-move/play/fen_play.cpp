#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/play/players.hpp"

namespace solverkit::chess {
namespace {

bool has_latin1(const Tags& operations, const Display& display) {
    for (std::size_t index = 0; index < operations.size(); ++index) {
        if (display.prints_as_latin1(operations[index])) return true;
    }
    return false;
}

}  // namespace

void play_positions(const Streams& streams, const Settings& settings, Display& display) {
    TextSource& input = streams.input;
    std::int64_t games = 0;
    const auto refuse = [&](std::string_view part, const std::string& message) {
        const InputError error(input.position_of(part), "game " + std::to_string(games) + ": " + message);
        streams.diagnostics.is_typed() ? streams.diagnostics.forgive(error) : streams.diagnostics.fail(error);
    };
    const std::string too_short = missing_ply(settings, 0);
    streams.diagnostics.set_prompt({"FEN> "});
    Tags operations;
    const std::int64_t last_game = last_game_shown(settings);
    while (games < last_game && input.next_line()) {
        const std::string_view line = trimmed(input.line());
        if (line.empty() || line[0] == '#' || !shows_game(settings, ++games)) continue;
        try {
            operations.clear();
            const Setup setup = parse_epd(line, operations);
            if (settings.final_only || shows_ply(settings, 0)) {
                Story story{games, 0, &operations};
                if (display.tells_stories() && has_latin1(operations, display))
                    story.latin1_tag = input.position_of(line);
                settings.legal ? display.show(streams, Position(setup), {}, std::move(story))
                               : display.show(streams, setup, std::move(story));
            }
            if (!too_short.empty()) refuse(line, too_short);
        } catch (const FenError& error) {
            refuse(line.substr(static_cast<std::size_t>(error.where - line.data())), error.what());
        } catch (const ChessError& error) {
            refuse(line, error.what());
        }
    }
    if (const std::string fault = missing_game(settings, games); !fault.empty())
        throw InputError(input.end_position(), fault);
}

}  // namespace solverkit::chess
