#include "solvers/chess-render-move/play/command_play.hpp"

#include "solvers/chess-render-move/notation/referee.hpp"
#include "solvers/chess-render-move/play/free_play.hpp"
#include "solvers/chess-render-move/play/selection.hpp"

namespace solverkit::chess {
namespace {

struct LegalGame {
    Position position;
    std::deque<Position::Undo> history;
};

void play_legally(LegalGame& game, const Command& command, const Streams& streams) {
    if (!command.move) {
        if (game.history.empty()) return;
        game.position.undo(game.history.back());
        return game.history.pop_back();
    }
    const auto [from, to, letter] = *command.move;
    const Kind promotion = reaches_promotion(game.position.placement()[from], to) ? letter : Kind::none;
    try {
        game.history.push_back(
            game.position.play(resolve(game.position, {Kind::none, bit(from), to, promotion})));
    } catch (const ChessError& error) {
        throw InputError(streams.input.position_of(command.text), quote(command.text) + ' ' + error.what());
    }
    if (promotion != letter) warn_of_idle_promotion(streams, command);
}

template <typename Obey, typename Show>
void play(const Streams& streams, const Settings& settings, const Obey& obey, const Show& show) {
    std::int64_t ply = 0;
    if (shows_ply(settings, ply)) show();
    for_each_command(streams, [&](const Command& command) {
        obey(command);
        if (shows_ply(settings, ++ply)) show();
    });
    if (settings.final_only) show();
    if (const std::string fault = missing_ply(settings, ply); !fault.empty()) {
        throw InputError(streams.input.end_position(), fault);
    }
}

}  // namespace

void play_commands(const Streams& streams, const Settings& settings, Display& display) {
    if (const std::string fault = missing_game(settings, 1); !fault.empty()) throw InputError({1, 1}, fault);
    if (settings.legal) {
        LegalGame game{Position(settings.start), {}};
        const auto show = [&] {
            display.show(streams, game.position, game.history.empty() ? Move{} : game.history.back().move);
        };
        play(
            streams, settings, [&](const Command& command) { play_legally(game, command, streams); }, show);
    } else {
        FreeGame game(settings.start.placement);
        const auto show = [&] { display.show(streams, game); };
        play(
            streams, settings, [&](const Command& command) { play_freely(game, command, streams); }, show);
    }
}

}  // namespace solverkit::chess
