#include "solvers/rogue-gold/judge/slow_rules.hpp"

#include <iostream>

int main() { std::cout << slow_rogue::collect(slow_rogue::read_map(std::cin), slow_rogue::is_quiet) << '\n'; }
