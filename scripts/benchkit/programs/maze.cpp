// The fewest steps from S to E.
#include <solverkit/grid.hpp>
#include <solverkit/io.hpp>
using namespace solverkit;

int main() {  // NOLINT(bugprone-exception-escape)
    Input in;
    Output out;
    int rows = 0;
    int columns = 0;
    in >> rows >> columns;
    const Grid<char> map = read_grid<char>(in, {rows, columns});
    const auto is_floor = [&](Cell, Cell to) { return map[to] != '#'; };
    const Grid<int> steps = distances(map.size(), {map.find('S').value()}, four_directions, is_floor);
    out << steps[map.find('E').value()] << '\n';
}
