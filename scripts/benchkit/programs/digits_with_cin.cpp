// The peer of digits.cpp: Dijkstra's algorithm as a textbook has it.
#include <array>
#include <climits>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::string> map;
    for (std::string row; std::cin >> row;) map.push_back(row);
    const int rows = static_cast<int>(map.size());
    const int columns = static_cast<int>(map[0].size());
    std::vector<std::vector<long long>> costs(rows, std::vector<long long>(columns, LLONG_MAX));
    using Entry = std::tuple<long long, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(costs[0][0] = 0, 0, 0);
    constexpr std::array<int, 4> down{-1, 0, 0, 1};
    constexpr std::array<int, 4> right{0, -1, 1, 0};
    while (!queue.empty()) {
        const auto [cost, from_row, from_column] = queue.top();
        queue.pop();
        if (cost > costs[from_row][from_column]) continue;
        for (int way = 0; way < 4; ++way) {
            const int row = from_row + down[way];
            const int column = from_column + right[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            const long long sum = cost + map[row][column] - '0';
            if (sum < costs[row][column]) queue.emplace(costs[row][column] = sum, row, column);
        }
    }
    std::cout << costs[rows - 1][columns - 1] << '\n';
}
