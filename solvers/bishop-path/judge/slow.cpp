#include "solvers/bishop-path/judge/slow_rules.hpp"

#include <iostream>

int main() {
    int rows = 0;
    int columns = 0;
    const auto read_cell = [&] {
        int row = 0;
        int column = 0;
        std::cin >> row >> column;
        return (row - 1) * columns + column - 1;
    };
    while (std::cin >> rows >> columns) {
        const int from = read_cell();
        const int to = read_cell();
        // Searching from the target lets the stops be printed in order.
        const std::vector<slow_bishop::Visit> visits = slow_bishop::search(rows, columns, to);
        slow_bishop::Visit visit = visits[static_cast<std::size_t>(from)];
        std::cout << (visit.moves < 0 ? 0 : visit.moves) << '\n';
        for (; visit.moves > 1; visit = visits[static_cast<std::size_t>(visit.previous)]) {
            std::cout << visit.previous / columns + 1 << ' ' << visit.previous % columns + 1 << '\n';
        }
    }
}
