// What a good contestant writes: breadth-first search, cell by cell. The benchmark's peer.
#include <array>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

using Map = std::vector<std::string>;

/// With a wall all round.
Map read_map() {
    Map map(1);
    for (std::string line; std::getline(std::cin, line);) map.push_back('#' + line + '#');
    map[0].assign(map.back().size(), '#');
    map.push_back(map[0]);
    return map;
}

template <typename Grid>
auto& at(Grid& grid, int row, int column) {
    return grid[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

}  // namespace

// NOLINTNEXTLINE(readability-function-cognitive-complexity): split into functions, the peer runs slower
int main() {
    std::ios::sync_with_stdio(false);
    const Map map = read_map();
    const auto is_open = [](char c) { return c == '.' || c == ' ' || c == '$' || c == '@'; };
    std::vector<std::vector<char>> seen(map.size(), std::vector<char>(map[0].size()));
    std::queue<std::pair<int, int>> queue;
    for (std::size_t row = 0; row < map.size(); ++row) {
        if (const std::size_t column = map[row].find('@'); column != std::string::npos) {
            seen[row][column] = 1;
            queue.emplace(row, column);
        }
    }

    long gold = 0;
    std::array<std::pair<int, int>, 8> monsters;
    for (; !queue.empty(); queue.pop()) {
        const auto [row, column] = queue.front();
        gold += at(map, row, column) == '$' ? 1 : 0;
        std::size_t count = 0;
        for (int r = row - 1; r <= row + 1; ++r) {
            for (int c = column - 1; c <= column + 1; ++c) {
                if (!is_open(at(map, r, c)) && at(map, r, c) != '#') monsters[count++] = {r, c};
            }
        }
        for (int r = row - 1; r <= row + 1; ++r) {
            for (int c = column - 1; c <= column + 1; ++c) {
                if (at(seen, r, c) != 0 || !is_open(at(map, r, c))) continue;
                bool wakes = false;
                for (std::size_t i = 0; i < count; ++i) {
                    wakes |= std::abs(monsters[i].first - r) <= 1 && std::abs(monsters[i].second - c) <= 1;
                }
                if (wakes) continue;
                at(seen, r, c) = 1;
                queue.emplace(r, c);
            }
        }
    }
    std::cout << gold << '\n';
}
