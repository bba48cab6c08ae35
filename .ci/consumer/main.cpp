#include <iostream>
#include <solverkit/bishop.hpp>
#include <solverkit/chess.hpp>
#include <solverkit/rogue.hpp>

int main() {
    using namespace solverkit;
    try {
        std::cout << bishop::shortest_route({10, 10}, {0, 0}, {0, 6}).value().size() << '\n';
        std::cout << rogue::count_gold("@.$#$") << '\n';
        chess::Game game;
        game.play("Nf3");
        std::cout << game.fen() << '\n';
        game.play("e4");
    } catch (const std::exception& error) {
        std::cout << error.what() << '\n';
    }
}
