#pragma once

#include <algorithm>
#include <cstdlib>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

// Seeded maps. Only the engine's own output is used, which the standard fixes on every system.
namespace rogue_maps {

using Rows = std::vector<std::string>;

struct Point {
    std::size_t row;
    std::size_t column;
};

struct PerMille {
    std::size_t walls;
    std::size_t monsters;
};

inline void scatter(Rows& map, std::mt19937& random, PerMille share) {
    for (std::string& row : map) {
        for (char& cell : row) {
            const std::size_t draw = random() % 1000;
            if (draw < share.walls + share.monsters) cell = draw < share.walls ? '#' : "gZ*&"[random() % 4];
        }
    }
}

inline void carve_maze(Rows& map, std::mt19937& random) {
    for (std::string& row : map) row.assign(row.size(), '#');
    map[0][0] = '.';
    for (std::vector<Point> trail{{0, 0}}; !trail.empty();) {
        const auto [row, column] = trail.back();
        std::vector<Point> ways;
        // Going below 0 wraps round, and so is out of range too.
        for (const Point to :
             {Point{row + 2, column}, {row - 2, column}, {row, column + 2}, {row, column - 2}}) {
            if (to.row < map.size() && to.column < map[0].size() && map[to.row][to.column] == '#')
                ways.push_back(to);
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Point to = ways[random() % ways.size()];
        map[to.row][to.column] = map[(row + to.row) / 2][(column + to.column) / 2] = '.';
        trail.push_back(to);
    }
}

/// One corridor that runs down and up every other column.
inline void wind_snake(Rows& map) {
    for (std::size_t column = 1; column < map[0].size(); column += 2) {
        for (std::string& row : map) row[column] = '#';
        (column % 4 == 1 ? map.back() : map.front())[column] = '.';
    }
}

inline void sprinkle_gold(Rows& map, std::mt19937& random, std::size_t one_in) {
    for (std::string& row : map) {
        for (char& cell : row) {
            if (cell == '.' && random() % one_in == 0) cell = '$';
        }
    }
}

inline void place_rogue(Rows& map, Point at, std::size_t clearing) {
    for (std::size_t row = at.row - std::min(at.row, clearing); row <= at.row + clearing && row < map.size();
         ++row) {
        const std::size_t left = at.column - std::min(at.column, clearing);
        const std::size_t count = std::min(at.column + clearing + 1, map[row].size()) - left;
        map[row].replace(left, count, count, '.');
    }
    map[at.row][at.column] = '@';
}

/// Each kind is hard for a different method. A lair has a random mix, much gold and the rogue anywhere.
inline Rows make_map(const std::string& kind, Point size, std::mt19937& random) {
    Rows map(size.row, std::string(size.column, '.'));
    if (kind == "lair") {
        scatter(map, random, {random() % 500, random() % 200});
        sprinkle_gold(map, random, 3);
        place_rogue(map, {random() % size.row, random() % size.column}, 1);
        return map;
    }
    if (kind == "open") {
        scatter(map, random, {0, 1});
    } else if (kind == "dungeon") {
        scatter(map, random, {200, 20});
    } else if (kind == "crowded") {
        scatter(map, random, {0, 80});
    } else if (kind == "maze") {
        carve_maze(map, random);
    } else if (kind == "snake") {
        wind_snake(map);
    } else {
        throw std::invalid_argument("no such kind of map");
    }
    sprinkle_gold(map, random, 20);
    place_rogue(map, {size.row / 2, size.column / 2}, 8);
    return map;
}

}  // namespace rogue_maps
