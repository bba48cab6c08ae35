// The peer of maze.cpp: a breadth-first search as a textbook has it.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> map(rows);
    std::vector<std::vector<int>> steps(rows, std::vector<int>(columns, -1));
    std::queue<std::pair<int, int>> queue;
    std::pair<int, int> end;
    for (int row = 0; row < rows; ++row) {
        std::cin >> map[row];
        for (int column = 0; column < columns; ++column) {
            if (map[row][column] == 'E') end = {row, column};
            if (map[row][column] != 'S') continue;
            steps[row][column] = 0;
            queue.emplace(row, column);
        }
    }
    constexpr std::array<int, 4> down{-1, 0, 0, 1};
    constexpr std::array<int, 4> right{0, -1, 1, 0};
    for (; !queue.empty(); queue.pop()) {
        const auto [from_row, from_column] = queue.front();
        for (int way = 0; way < 4; ++way) {
            const int row = from_row + down[way];
            const int column = from_column + right[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            if (map[row][column] == '#' || steps[row][column] >= 0) continue;
            steps[row][column] = steps[from_row][from_column] + 1;
            queue.emplace(row, column);
        }
    }
    std::cout << steps[end.first][end.second] << '\n';
}
