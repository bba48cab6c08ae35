#pragma once

#include <queue>
#include <vector>

// Breadth-first search, from the statement alone. It shares no code with the solver.
namespace slow_bishop {

struct Visit {
    int moves = -1;  ///< -1 where there is no route.
    int previous = -1;
};

/// Entry `row * columns + column` is the best way to that cell. Rows and columns count from 0.
inline std::vector<Visit> search(int rows, int columns, int start) {
    std::vector<Visit> visits(static_cast<std::size_t>(rows * columns));
    const auto visit = [&](int cell) -> Visit& { return visits[static_cast<std::size_t>(cell)]; };
    visit(start).moves = 0;
    std::queue<int> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const int from = queue.front();
        for (const auto& [down, right] : {std::pair{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            int row = from / columns + down;
            int column = from % columns + right;
            for (; row >= 0 && row < rows && column >= 0 && column < columns; row += down, column += right) {
                Visit& next = visit(row * columns + column);
                // A cell that is no further than this one sees the rest of the diagonal as soon.
                if (next.moves >= 0 && next.moves <= visit(from).moves) break;
                if (next.moves >= 0) continue;
                next = {visit(from).moves + 1, from};
                queue.push(row * columns + column);
            }
        }
    }
    return visits;
}

}  // namespace slow_bishop
