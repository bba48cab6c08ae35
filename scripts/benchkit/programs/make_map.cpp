// make_map SIDE CELLS prints a square of characters, each taken at random from CELLS.
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const std::string cells = argv[2];
    std::string row(std::stoul(argv[1]), ' ');
    std::mt19937 random(1);
    for (std::size_t count = 0; count < row.size(); ++count) {
        for (char& cell : row) cell = cells[random() % cells.size()];
        std::cout << row << '\n';
    }
}
