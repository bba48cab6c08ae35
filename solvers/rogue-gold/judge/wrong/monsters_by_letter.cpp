// Wrong: it takes two monsters with one letter for the same monster.
#include <iostream>

#include "solvers/rogue-gold/judge/slow_rules.hpp"

namespace slow_rogue {

bool allows(const Map& map, Point from, Point to) {
    for (const Point left : map.monsters_next_to(from)) {
        for (const Point met : map.monsters_next_to(to)) {
            if (map.at(left) == map.at(met)) return false;
        }
    }
    return true;
}

}  // namespace slow_rogue

int main() { std::cout << slow_rogue::collect(slow_rogue::read_map(std::cin), slow_rogue::allows) << '\n'; }
