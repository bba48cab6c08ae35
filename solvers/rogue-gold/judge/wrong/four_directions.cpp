// Wrong: it never steps diagonally.
#include <iostream>

#include "solvers/rogue-gold/judge/slow_rules.hpp"

namespace slow_rogue {

bool allows(const Map& map, Point from, Point to) {
    return (from.row == to.row || from.column == to.column) && is_quiet(map, from, to);
}

}  // namespace slow_rogue

int main() { std::cout << slow_rogue::collect(slow_rogue::read_map(std::cin), slow_rogue::allows) << '\n'; }
