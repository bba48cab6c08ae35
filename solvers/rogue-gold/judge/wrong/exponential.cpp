// Too slow: it tries every walk that does not cross itself, where one visit to each cell would do.
#include <iostream>
#include <set>

#include "solvers/rogue-gold/judge/slow_rules.hpp"

namespace slow_rogue {

void wander(const Map& map, Map& off_trail, Point from, std::set<std::pair<int, int>>& gold) {
    if (map.at(from) == '$') gold.emplace(from.row, from.column);
    off_trail.set(from, '#');
    for (int cell = 0; cell < 9; ++cell) {
        const Point to{from.row - 1 + cell / 3, from.column - 1 + cell % 3};
        if (off_trail.is_open(to) && is_quiet(map, from, to)) wander(map, off_trail, to, gold);
    }
    off_trail.set(from, '.');
}

}  // namespace slow_rogue

int main() {
    const slow_rogue::Map map = slow_rogue::read_map(std::cin);
    slow_rogue::Map off_trail = map;
    std::set<std::pair<int, int>> gold;
    slow_rogue::wander(map, off_trail, map.rogue(), gold);
    std::cout << gold.size() << '\n';
}
