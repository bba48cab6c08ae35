// What a good contestant writes: breadth-first search, cell by cell. The benchmark's peer.
#include <array>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

using Map = std::vector<std::string>;
using Cell = std::pair<std::size_t, std::size_t>;

bool is_open(char c) { return c == '.' || c == ' ' || c == '$' || c == '@'; }

/// With a wall all round.
Map read_map() {
    Map map(1);
    for (std::string line; std::getline(std::cin, line);) map.push_back('#' + line + '#');
    map[0].assign(map.back().size(), '#');
    map.push_back(map[0]);
    return map;
}

struct NearMonsters {
    std::array<Cell, 8> cells;
    std::size_t count = 0;

    NearMonsters(const Map& map, Cell at) {
        for (std::size_t row = at.first - 1; row <= at.first + 1; ++row) {
            for (std::size_t column = at.second - 1; column <= at.second + 1; ++column) {
                if (!is_open(map[row][column]) && map[row][column] != '#') cells[count++] = {row, column};
            }
        }
    }

    [[nodiscard]] bool see(Cell at) const {
        bool seen = false;
        for (std::size_t index = 0; index < count; ++index) {
            seen |= cells[index].first + 1 - at.first <= 2 && cells[index].second + 1 - at.second <= 2;
        }
        return seen;
    }
};

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    const Map map = read_map();
    std::vector<std::vector<char>> seen(map.size(), std::vector<char>(map[0].size()));
    std::queue<Cell> queue;
    for (std::size_t row = 0; row < map.size(); ++row) {
        if (const std::size_t column = map[row].find('@'); column != std::string::npos) {
            seen[row][column] = 1;
            queue.emplace(row, column);
        }
    }

    long gold = 0;
    for (; !queue.empty(); queue.pop()) {
        const Cell at = queue.front();
        gold += map[at.first][at.second] == '$' ? 1 : 0;
        const NearMonsters monsters(map, at);
        for (std::size_t row = at.first - 1; row <= at.first + 1; ++row) {
            for (std::size_t column = at.second - 1; column <= at.second + 1; ++column) {
                if (seen[row][column] != 0 || !is_open(map[row][column]) || monsters.see({row, column}))
                    continue;
                seen[row][column] = 1;
                queue.emplace(row, column);
            }
        }
    }
    std::cout << gold << '\n';
}
