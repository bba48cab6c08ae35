// Wrong: one turn next to a monster is safe, but it never risks one.
#include <iostream>

#include "solvers/rogue-gold/judge/slow_rules.hpp"

namespace slow_rogue {

bool allows(const Map& map, Point /*from*/, Point to) { return map.monsters_next_to(to).empty(); }

}  // namespace slow_rogue

int main() { std::cout << slow_rogue::collect(slow_rogue::read_map(std::cin), slow_rogue::allows) << '\n'; }
