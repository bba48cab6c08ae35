// Draw a Chessboard, Move by Move: print the board at the start and after each command.
// The game is the 64 squares and a stack of what each move changed, which `undo` pops.
// Each board is painted square by square from one table of drawings.
// Cost: constant time for each command, and four bytes for each move.
#include <iostream>
#include <string>

#include "solvers/chess-render-move/drawing/ascii_board.hpp"

// Unused: operator==(, operator!=(, operator+(Cell, operator-(Cell, Grid(std::vector
// Unused: void put(Cell cell, Size size() const { return {lines_
using namespace solverkit;
using namespace solverkit::chess;

/// `B1`, or `21` with a digit for the file.
Square read_square(const std::string& line, std::size_t start) {
    return {line[start] - (is_digit(line[start]) ? '1' : 'A'), line[start + 1] - '1'};
}

int main() {
    FreeGame game;
    std::cout << draw_board(game.placement()).text();
    for (std::string line; std::getline(std::cin >> std::ws, line);) {
        if (line[0] == 'u') {
            game.undo();
        } else {
            const Kind promotion = line.size() > 6 ? kind_of_letter(line[6]) : Kind::none;
            game.play({read_square(line, 0), read_square(line, 3), promotion});
        }
        std::cout << draw_board(game.placement()).text();
    }
}
