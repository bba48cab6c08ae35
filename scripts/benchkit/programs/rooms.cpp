// The number of rooms in a map, and the cells of the largest.
#include <algorithm>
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
    const std::vector<int> sizes =
        find_regions(map.size(), four_directions, [&](Cell cell) { return map[cell] == '.'; }).sizes;
    out << sizes.size() << ' ' << *std::max_element(sizes.begin(), sizes.end()) << '\n';
}
