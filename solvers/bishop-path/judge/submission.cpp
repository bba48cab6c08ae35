// The Bishop's Path: the fewest moves between two cells of an M x N board, and one such route.
// No move advances further than it travels across the board, so the best route zigzags from wall to
// wall, and only its last turn may come early. One division counts the moves, and each stop follows
// from its number. Cost: constant memory, and constant time for each line printed.
#include <iostream>

#include "solvers/bishop-path/route.hpp"

// Unused: operator!=(Cell a, operator+(Cell, operator-(Cell
using namespace solverkit;
using namespace solverkit::bishop;

int main() {
    Size board;
    Cell from;
    Cell to;
    std::cin >> board.rows >> board.columns >> from.row >> from.column >> to.row >> to.column;
    const Route route({board, {from.row - 1, from.column - 1}, {to.row - 1, to.column - 1}});
    std::cout << route.moves() << '\n';
    for (std::int64_t move = 1; move < route.moves(); ++move) {
        std::cout << route.stop(move).row + 1 << ' ' << route.stop(move).column + 1 << '\n';
    }
}
