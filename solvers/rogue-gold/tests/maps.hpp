#pragma once

#include "common/io/memory.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"
#include "solvers/rogue-gold/judge/make_map.hpp"
#include "solvers/rogue-gold/judge/slow_rules.hpp"
#include "solvers/rogue-gold/tests/run.hpp"

namespace solverkit::rogue {

using rogue_maps::Rows;
using slow_rogue::Point;

inline std::string output_for(const Rows& map, const Settings& settings = {}) {
    std::string text;
    for (const std::string& row : map) text += row + '\n';
    return testing::transcript_of(MemorySource(text),
                                  [&](const Streams& streams) { Session(settings).answer(streams); })
        .output;
}

inline Grid<char> fenced(const Rows& map) {
    std::string text;
    for (const std::string& row : map) text += row + fence;
    return {{text.begin(), text.end()},
            {static_cast<std::int64_t>(map.size()), static_cast<std::int64_t>(map[0].size()) + 1}};
}

/// Monsters fall anywhere, next to the rogue too. Some of the gold may fall on other gold.
inline Rows small_map(std::mt19937& random, std::size_t most_side, std::size_t gold) {
    Rows map(1 + random() % most_side, std::string(1 + random() % most_side, '.'));
    const auto anywhere = [&] { return rogue_maps::Point{random() % map.size(), random() % map[0].size()}; };
    rogue_maps::scatter(map, random, {random() % 400, random() % 200});
    for (; gold > 0; --gold) {
        const auto [row, column] = anywhere();
        map[row][column] = '$';
    }
    rogue_maps::place_rogue(map, anywhere(), 0);
    return map;
}

inline std::vector<Point> open_neighbours(const slow_rogue::Map& map, Point from) {
    std::vector<Point> points;
    for (int cell = 0; cell < 9; ++cell) {
        const Point to{from.row - 1 + cell / 3, from.column - 1 + cell % 3};
        if (are_neighbours(from, to) && map.is_open(to)) points.push_back(to);
    }
    return points;
}

}  // namespace solverkit::rogue
