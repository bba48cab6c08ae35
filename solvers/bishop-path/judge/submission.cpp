// The Bishop's Path: the fewest moves between two cells of an M x N board, and one such route.
//
// Turn the board so that the target is more columns away than rows. A move gains only as many columns as it
// crosses rows, so the best route zigzags between the top and the bottom wall until the last move can reach
// the target. If that would carry it too far, the last turn comes early: turning one cell before the wall
// takes one column from each of the last two moves. The first move may go up or down, so both are tried.
//
// Time and memory are in proportion to the length of the route.
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

struct Cell {
    int row;
    int column;
};

bool is_within(int number, int most) { return number >= 1 && number <= most; }

bool is_on_board(Cell cell, int rows, int columns) {
    return is_within(cell.row, rows) && is_within(cell.column, columns);
}

// All the numbers of the input. There are none if it has anything but numbers of up to four digits.
std::vector<int> read_numbers() {
    std::vector<int> numbers;
    for (std::string word; std::cin >> word;) {
        if (word.size() > 4 || word.find_first_not_of("0123456789") != std::string::npos) return {};
        numbers.push_back(std::stoi(word));
    }
    return numbers;
}

// The stops between the two ends, if the first move heads for the wall at row `wall`.
std::vector<Cell> zigzag(int rows, Cell from, Cell to, int wall) {
    const int forward = to.column > from.column ? 1 : -1;
    const int distance = std::abs(to.column - from.column);
    std::vector<Cell> stops;
    int row = from.row;
    int advance = 0;
    while (true) {
        advance += std::abs(wall - row);
        row = wall;
        const int overshoot = advance + std::abs(to.row - row) - distance;
        if (overshoot >= 0) {
            const int early = overshoot / 2;
            const int inwards = wall == 1 ? 1 : -1;
            stops.push_back({row + inwards * early, from.column + forward * (advance - early)});
            return stops;
        }
        stops.push_back({row, from.column + forward * advance});
        wall = wall == 1 ? rows : 1;
    }
}

int main() {
    const std::vector<int> numbers = read_numbers();
    if (numbers.size() != 6 || !is_within(numbers[0], 1000) || !is_within(numbers[1], 1000)) {
        std::cerr << "Expected six integers, M N r1 c1 r2 c2, each from 1 to 1000.\n";
        return 1;
    }
    int rows = numbers[0];
    int columns = numbers[1];
    Cell from{numbers[2], numbers[3]};
    Cell to{numbers[4], numbers[5]};
    if (!is_on_board(from, rows, columns) || !is_on_board(to, rows, columns)) {
        std::cerr << "Both cells must be on the board: rows from 1 to M, and columns from 1 to N.\n";
        return 1;
    }

    const int rows_apart = std::abs(to.row - from.row);
    const int columns_apart = std::abs(to.column - from.column);

    const bool is_there = rows_apart == 0 && columns_apart == 0;
    const bool is_other_color = (rows_apart + columns_apart) % 2 == 1;
    if (is_there || is_other_color || rows == 1 || columns == 1) {
        std::cout << "0\n";
        return 0;
    }
    if (rows_apart == columns_apart) {
        std::cout << "1\n";
        return 0;
    }

    const bool is_turned = rows_apart > columns_apart;
    if (is_turned) {
        std::swap(rows, columns);
        std::swap(from.row, from.column);
        std::swap(to.row, to.column);
    }
    const std::vector<Cell> up = zigzag(rows, from, to, 1);
    const std::vector<Cell> down = zigzag(rows, from, to, rows);
    const std::vector<Cell>& stops = up.size() <= down.size() ? up : down;

    std::cout << stops.size() + 1 << '\n';
    for (Cell stop : stops) {
        if (is_turned) std::swap(stop.row, stop.column);
        std::cout << stop.row << ' ' << stop.column << '\n';
    }
}
