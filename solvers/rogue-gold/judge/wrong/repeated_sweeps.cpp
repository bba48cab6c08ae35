// Too slow: it sweeps the whole map until nothing changes, and a winding corridor gains one cell a sweep.
#include <iostream>

#include "solvers/rogue-gold/judge/slow_rules.hpp"

namespace slow_rogue {

/// Marks the cell with a rogue if one stands a quiet step away.
bool spread_to(Point to, const Map& map, Map& reached) {
    if (!map.is_open(to) || reached.at(to) == '@') return false;
    for (int cell = 0; cell < 9; ++cell) {
        const Point from{to.row - 1 + cell / 3, to.column - 1 + cell % 3};
        if (reached.at(from) != '@' || !is_quiet(map, from, to)) continue;
        reached.set(to, '@');
        return true;
    }
    return false;
}

}  // namespace slow_rogue

int main() {
    const slow_rogue::Map map = slow_rogue::read_map(std::cin);
    slow_rogue::Map reached = map;
    int gold = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int row = 0; row < static_cast<int>(map.rows.size()); ++row) {
            for (int column = 0; column < static_cast<int>(map.rows[0].size()); ++column) {
                if (!spread_to({row, column}, map, reached)) continue;
                has_changed = true;
                if (map.at({row, column}) == '$') ++gold;
            }
        }
    }
    std::cout << gold << '\n';
}
