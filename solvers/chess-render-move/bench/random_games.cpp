// random_games SEED GAMES: legal games as PGN, with the usual seven tags and moves such as e2e4.
#include <iostream>
#include <random>

#include "solvers/chess-render-move/laws/legal_moves.hpp"

namespace solverkit::chess {

/// About the length of a tournament game.
constexpr int most_plies = 90;

void print_game(std::mt19937& random, int round) {
    std::cout << "[Event \"Random moves\"]\n[Site \"Nowhere\"]\n[Date \"2000.01.01\"]\n[Round \"" << round
              << "\"]\n[White \"First\"]\n[Black \"Second\"]\n[Result \"*\"]\n\n";
    Position position;
    for (int ply = 0; ply < most_plies; ++ply) {
        const std::vector<Move> moves = legal_moves(position);
        if (moves.empty()) break;
        const Move move = moves[random() % moves.size()];
        std::cout << move.from.name() << move.to.name() << capital_letter(move.promotion) << ' ';
        position.play(move);
    }
    std::cout << "*\n\n";
}

}  // namespace solverkit::chess

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    std::mt19937 random(static_cast<unsigned>(std::atoi(argv[1])));
    for (int round = 1; round <= std::atoi(argv[2]); ++round) solverkit::chess::print_game(random, round);
}
