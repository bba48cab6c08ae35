// The Rogue's Gold: how much gold can the rogue collect without waking a monster?
// A step is allowed exactly when no monster is next to both of its cells, whichever way it is taken.
// So the answer is the gold in the rogue's connected region, which a breadth-first search finds.
// Cost: time and memory in proportion to the cells of the map.
#include <iostream>
#include <string>
#include <vector>

#include "solvers/rogue-gold/search.hpp"

// Unused: operator==(Cell, operator!=(Cell a, operator-(Cell
using namespace solverkit;
using namespace solverkit::rogue;

int main() {
    std::vector<char> cells;
    Size size;
    for (std::string row; std::cin >> row; ++size.rows) {
        cells.insert(cells.end(), row.begin(), row.end());
        size.columns = static_cast<std::int64_t>(row.size());
    }
    std::cout << gold_in_reach(Grid<char>(cells, size)) << '\n';
}
