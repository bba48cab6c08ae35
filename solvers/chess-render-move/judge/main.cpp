#include "common/io/judge_main.hpp"
#include "solvers/chess-render-move/drawing/ascii_board.hpp"
#include "solvers/chess-render-move/play/free_play.hpp"

namespace solverkit::chess {

void answer_for_judge(const Streams& streams) {
    FreeGame game;
    AsciiBoard board;
    streams.output << board.draw(game.placement()).text();
    for_each_command(streams, [&](const Command& command) {
        play_freely(game, command, streams);
        streams.output << board.draw(game.placement()).text();
    });
}

}  // namespace solverkit::chess

int main() { return solverkit::judge_main("chess-render-move", solverkit::chess::answer_for_judge); }
