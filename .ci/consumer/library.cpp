// Every call of the I/O and grid library, among the habits of a contestant.
#include <iostream>
#include <set>
#include <solverkit/grid.hpp>
#include <solverkit/io.hpp>
#include <unordered_map>
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define int long long  // NOLINT
using namespace std;
using namespace solverkit;

signed main() {  // NOLINT(bugprone-exception-escape)
    Input in;
    Output out;
    int rows = 0;
    int columns = 0;
    in >> rows >> columns;
    const Grid<char> map = read_grid<char>(in, {rows, columns});
    const Cell start = map.find('S').value();
    const Cell end = map.find('E').value();
    const auto is_floor = [&](Cell, Cell to) { return map.at_or(to, '#') != '#'; };
    out << distances(map.size(), {start}, eight_directions, is_floor)[end] << ' '
        << distances(map.size(), {start, end}, knight_moves, is_floor)[{1, 2}] << ' '
        << distances(map.size(), {start}, {{0, 2}}, is_floor)[end] << '\n';

    const vector<Cell> path = shortest_path(map.size(), start, end, four_directions, is_floor);
    Grid<bool> is_on_path(map.size(), false);
    unordered_map<Cell, int> visits;
    for (const Cell cell : set<Cell>(path.begin(), path.end())) is_on_path[cell] = ++visits[cell] == 1;
    for (const Cell cell : Cells(map.size())) out << is_on_path[cell];
    out << '\n';

    vector<int> numbers(2);
    in >> numbers;
    out << numbers[0] + numbers[1] + read_grid<int>(in, {1, 2}).values().back() << ' ';
    out << fixed(in.read<double>() / 3, 3) << ' ' << in.read<char>() << in.read<string>() << '\n';
    const Grid<char> digits = read_grid<char>(in).rotated();
    const Size size = digits.size();
    const auto moves = [&](Cell from, auto go) {
        for (const Cell to : size.neighbours(from, four_directions)) go(to, digits[to] - '0');
    };
    const vector<Cell> way = cheapest_path(size, {0, 0}, digits.find_all('1').back(), moves);
    out << digits.transposed() << least_costs(size, {{0, 0}}, moves) << (way[1] - way[0]).letter() << endl;
    const auto is_same = [&](Cell a, Cell b) { return digits[a] == digits[b]; };
    const Regions plots = find_regions(
        size, four_directions, [&](Cell cell) { return digits[cell] != '9'; }, is_same);
    const auto hops = [&](int from, auto go) { go((from + 2) % rows, from); };
    out << plots.labels << plots.sizes << ' ' << least_costs(rows, {0}, hops) << ' '
        << cheapest_path(rows, 0, 1, hops) << ' ' << in.read<pair<int, char>>() << endl;
    while (!in.at_end()) out << '[' << in.line() << "]\n";
    out.flush();
}
