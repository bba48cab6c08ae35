// Wrong: undo moves the piece back, but what it captured stays off the board.
#include <iostream>

#include "solvers/chess-render-move/judge/slow_rules.hpp"

int main() {
    slow_chess::play(std::cin, std::cout, [](auto& history, const std::string& command) {
        const std::size_t boards = history.size();
        slow_chess::obey(history, command);
        if (history.size() > boards) history[boards - 1][slow_chess::square_at(command, 3)] = '.';
    });
}
