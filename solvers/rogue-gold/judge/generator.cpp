#include <iostream>

#include "solvers/rogue-gold/judge/make_map.hpp"

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words(argv, argv + argc);
        std::mt19937 random(static_cast<unsigned>(std::stoull(words.at(1))));
        const rogue_maps::Point size{std::stoul(words.at(3)), std::stoul(words.at(4))};
        for (const std::string& row : rogue_maps::make_map(words.at(2), size, random))
            std::cout << row << '\n';
    } catch (const std::exception&) {
        std::cerr << "usage: generator SEED open|dungeon|crowded|maze|snake|lair ROWS COLUMNS\n";
        return 2;
    }
}
