// The cheapest way between two corners of a map, where a step costs the digit that it comes to.
#include <solverkit/grid.hpp>
#include <solverkit/io.hpp>
using namespace solverkit;

int main() {  // NOLINT(bugprone-exception-escape)
    Input in;
    Output out;
    const Grid<char> map = read_grid<char>(in);
    const Size size = map.size();
    const auto moves = [&](Cell from, auto go) {
        for (const Cell to : size.neighbours(from, four_directions)) go(to, map[to] - '0');
    };
    out << least_costs(size, {{0, 0}}, moves)[{size.rows - 1, size.columns - 1}] << '\n';
}
