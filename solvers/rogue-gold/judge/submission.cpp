// The Rogue's Gold: how much gold can the rogue collect without waking a monster?
//
// A monster wakes when the rogue is next to it on two turns running. So a step is allowed exactly when no
// monster is next to both of its cells. That does not depend on earlier steps, and every step can be taken
// back. So the rogue can collect all the gold that it can reach, and a breadth-first search finds that.
//
// Time and memory are in proportion to the cells of the map.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

using Map = std::vector<std::string>;

struct Cell {
    int row;
    int column;
};

bool is_open(char c) { return c == '.' || c == '$' || c == '@'; }
bool is_monster(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '*' || c == '&'; }

// Beyond the edge is wall.
char at(const Map& map, Cell cell) {
    const int rows = static_cast<int>(map.size());
    const int columns = static_cast<int>(map[0].size());
    if (cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns) return '#';
    return map[cell.row][cell.column];
}

bool wakes_a_monster(const Map& map, Cell from, Cell to) {
    for (int row = from.row - 1; row <= from.row + 1; ++row) {
        for (int column = from.column - 1; column <= from.column + 1; ++column) {
            const bool is_next_to_both = std::abs(row - to.row) <= 1 && std::abs(column - to.column) <= 1;
            if (is_next_to_both && is_monster(at(map, {row, column}))) return true;
        }
    }
    return false;
}

int gold_in_reach(Map map, Cell rogue) {
    int gold = 0;
    std::queue<Cell> waiting;
    waiting.push(rogue);
    map[rogue.row][rogue.column] = '#';  // A cell that has been reached becomes a wall.
    while (!waiting.empty()) {
        const Cell from = waiting.front();
        waiting.pop();
        for (int row = from.row - 1; row <= from.row + 1; ++row) {
            for (int column = from.column - 1; column <= from.column + 1; ++column) {
                const Cell to{row, column};
                if (!is_open(at(map, to)) || wakes_a_monster(map, from, to)) continue;
                if (map[row][column] == '$') ++gold;
                map[row][column] = '#';
                waiting.push(to);
            }
        }
    }
    return gold;
}

// The lines of the input, without the empty ones before and after the map.
Map read_rows() {
    Map map;
    for (std::string row; std::getline(std::cin, row);) {
        if (!row.empty() && row.back() == '\r') row.pop_back();
        if (!row.empty() || !map.empty()) map.push_back(row);
    }
    while (!map.empty() && map.back().empty()) map.pop_back();
    return map;
}

// Whether the cells form a rectangle, with no space inside it.
bool is_solid(const Map& map) {
    std::set<std::pair<std::size_t, std::size_t>> spans;
    for (const std::string& row : map) {
        const std::size_t first = row.find_first_not_of(' ');
        const std::size_t last = row.find_last_not_of(' ');
        if (row.find(' ', first) < last) return false;
        if (first != std::string::npos) spans.insert({first, last});
    }
    return spans.size() == 1;
}

// The floor is dots or spaces. This makes it dots, or gives false if the rows leave any doubt about the map.
bool settle_floor(Map& map) {
    std::size_t width = 0;
    bool has_dots = false;
    bool has_spaces = false;
    for (const std::string& row : map) {
        width = std::max(width, row.size());
        if (row.find('.') != std::string::npos) has_dots = true;
        if (row.find(' ') != std::string::npos) has_spaces = true;
    }
    // The spaces around a solid map may be floor, or only an indent.
    if (has_spaces && (has_dots || is_solid(map))) return false;
    for (std::string& row : map) {
        if (has_dots && row.size() != width) return false;
        row.resize(width, ' ');  // An editor may have stripped the spaces from a row's end.
        std::replace(row.begin(), row.end(), ' ', '.');
    }
    return true;
}

int main() {
    Map map = read_rows();
    if (!settle_floor(map)) {
        std::cerr
            << "Expected a rectangle with dots for floor and no spaces, or a map with spaces for floor.\n";
        return 1;
    }
    std::vector<Cell> rogues;
    for (std::size_t row = 0; row < map.size(); ++row) {
        for (std::size_t column = 0; column < map[row].size(); ++column) {
            const char c = map[row][column];
            if (!is_open(c) && !is_monster(c) && c != '#') {
                std::cerr << "Row " << row + 1 << ", column " << column + 1 << " is no cell of a map.\n";
                return 1;
            }
            if (c == '@') rogues.push_back({static_cast<int>(row), static_cast<int>(column)});
        }
    }
    if (rogues.size() != 1) {
        std::cerr << "Expected one map, with one rogue: @\n";
        return 1;
    }
    std::cout << gold_in_reach(map, rogues[0]) << '\n';
}
