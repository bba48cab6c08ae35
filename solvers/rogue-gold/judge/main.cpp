#include "common/io/judge_main.hpp"
#include "solvers/rogue-gold/count.hpp"

int main() {
    return solverkit::judge_main(
        "rogue-gold", [](const solverkit::Streams& streams) { solverkit::rogue::write_counts(streams, {}); });
}
