#pragma once

#include <algorithm>
#include <cstdlib>
#include <istream>
#include <string>
#include <vector>

// A search cell by cell, from the statement alone. It shares no code with the solver.
namespace slow_rogue {

struct Point {
    int row;
    int column;
};

inline bool are_neighbours(Point a, Point b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column)) == 1;
}

struct Map {
    std::vector<std::string> rows;

    [[nodiscard]] char at(Point point) const {
        const auto row = static_cast<std::size_t>(point.row);
        const auto column = static_cast<std::size_t>(point.column);
        return row < rows.size() && column < rows[row].size() ? rows[row][column] : '#';
    }

    void set(Point point, char cell) {
        rows[static_cast<std::size_t>(point.row)][static_cast<std::size_t>(point.column)] = cell;
    }

    [[nodiscard]] bool is_open(Point point) const {
        return at(point) == '.' || at(point) == '$' || at(point) == '@';
    }

    [[nodiscard]] Point rogue() const {
        std::size_t row = 0;
        while (rows[row].find('@') == std::string::npos) ++row;
        return {static_cast<int>(row), static_cast<int>(rows[row].find('@'))};
    }

    [[nodiscard]] std::vector<Point> monsters_next_to(Point point) const {
        std::vector<Point> monsters;
        for (int cell = 0; cell < 9; ++cell) {
            const Point near{point.row - 1 + cell / 3, point.column - 1 + cell % 3};
            if (!is_open(near) && at(near) != '#') monsters.push_back(near);
        }
        return monsters;
    }
};

inline Map read_map(std::istream& in) {
    Map map;
    for (std::string row; in >> row;) map.rows.push_back(row);
    return map;
}

/// Whether no monster has the rogue next to it on both turns.
inline bool is_quiet(const Map& map, Point from, Point to) {
    const std::vector<Point> monsters = map.monsters_next_to(from);
    return std::none_of(monsters.begin(), monsters.end(),
                        [&](Point monster) { return are_neighbours(monster, to); });
}

/// The gold in reach by steps to open neighbours that the rule allows.
template <typename Rule>
int collect(const Map& map, Rule allows) {
    Map unvisited = map;
    unvisited.set(map.rogue(), '#');
    int gold = 0;
    for (std::vector<Point> pending{map.rogue()}; !pending.empty();) {
        const Point from = pending.back();
        pending.pop_back();
        if (map.at(from) == '$') ++gold;
        for (int cell = 0; cell < 9; ++cell) {
            const Point to{from.row - 1 + cell / 3, from.column - 1 + cell % 3};
            if (!unvisited.is_open(to) || !allows(map, from, to)) continue;
            unvisited.set(to, '#');
            pending.push_back(to);
        }
    }
    return gold;
}

}  // namespace slow_rogue
