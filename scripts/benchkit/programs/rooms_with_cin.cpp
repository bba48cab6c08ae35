// The peer of rooms.cpp: a breadth-first search from each cell that has no label yet.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Labels = std::vector<std::vector<int>>;

int label_room(const std::vector<std::string>& map, Labels& labels, std::pair<int, int> first, int label) {
    static std::queue<std::pair<int, int>> queue;
    constexpr std::array<int, 4> down{-1, 0, 0, 1};
    constexpr std::array<int, 4> right{0, -1, 1, 0};
    const int rows = static_cast<int>(map.size());
    const int columns = static_cast<int>(map[0].size());
    int size = 0;
    labels[first.first][first.second] = label;
    for (queue.push(first); !queue.empty(); queue.pop(), ++size) {
        const auto [from_row, from_column] = queue.front();
        for (int way = 0; way < 4; ++way) {
            const int row = from_row + down[way];
            const int column = from_column + right[way];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            if (map[row][column] == '#' || labels[row][column] >= 0) continue;
            labels[row][column] = label;
            queue.emplace(row, column);
        }
    }
    return size;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> map(rows);
    for (std::string& row : map) std::cin >> row;
    Labels labels(rows, std::vector<int>(columns, -1));
    int rooms = 0;
    int largest = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (map[row][column] == '.' && labels[row][column] < 0)
                largest = std::max(largest, label_room(map, labels, {row, column}, rooms++));
        }
    }
    std::cout << rooms << ' ' << largest << '\n';
}
