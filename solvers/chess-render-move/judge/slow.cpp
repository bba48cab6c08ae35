#include "solvers/chess-render-move/judge/slow_rules.hpp"

#include <iostream>

int main() { slow_chess::play(std::cin, std::cout, slow_chess::obey); }
