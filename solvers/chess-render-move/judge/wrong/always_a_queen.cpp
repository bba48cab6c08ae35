// Wrong: with no letter, a pawn on its last rank must stay a pawn.
#include <iostream>

#include "solvers/chess-render-move/judge/slow_rules.hpp"

int main() {
    slow_chess::play(std::cin, std::cout, [](auto& history, const std::string& command) {
        slow_chess::obey(history, command.size() == 5 ? command + " Q" : command);
    });
}
