// A program written against release 1.0, which must keep working.
#include <iostream>

#include "common/io/judge_main.hpp"
#include "solvers/bishop-path/route.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/rogue-gold/count.hpp"

int main() {
    namespace kit = solverkit;
    std::cout << kit::bishop::Route({{10, 10}, {0, 0}, {0, 6}}).moves() << '\n';
    std::cout << kit::chess::perft(kit::chess::Position(), 2) << std::endl;
    return kit::judge_main("consumer",
                           [](const kit::Streams& streams) { kit::rogue::write_counts(streams, {}); });
}
