// checker INPUT OUTPUT ANSWER, with testlib's exit codes.
#include <fstream>
#include <iostream>

#include "solvers/bishop-path/judge/replay.hpp"

int main(int argc, char** argv) {
    std::vector<std::string> texts;
    for (int index = 1; index < argc; ++index) {
        const std::ifstream file(argv[index], std::ios::binary);
        std::ostringstream text;
        text << file.rdbuf();
        if (file) texts.push_back(text.str());
    }
    if (argc != 4 || texts.size() != 3) {
        std::cerr << "expected three readable files: INPUT OUTPUT ANSWER\n";
        return static_cast<int>(replay::Grade::jury_failed);
    }
    const auto [grade, reason] = replay::check(texts[0], texts[1], texts[2]);
    std::cerr << reason << '\n';
    return static_cast<int>(grade);
}
