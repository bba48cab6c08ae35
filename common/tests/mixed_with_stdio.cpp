// Mixes the calls of Input and Output with stdio's and iostream's at random, beside a model that is a string.
// It is a program of its own, since it reopens stdin and stdout. Its argument names a scratch file.
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>

#include "common/io.hpp"

namespace solverkit::testing {
namespace {

#ifdef SOLVERKIT_PLAIN_STDIO
constexpr bool sees_the_buffer = false;
#else
constexpr bool sees_the_buffer = true;
#endif
#ifdef _WIN32
constexpr bool takes_back_any_blanks = false;
#else
constexpr bool takes_back_any_blanks = true;
#endif

constexpr std::string_view blanks = " \t\r\n";

void require(bool is_right, const char* call) {
    if (!is_right) throw std::logic_error(std::string(call) + " is unlike the model");
}

std::string random_token(std::mt19937_64& random) {
    const auto bits = static_cast<long long>(random());
    const std::string word(1 + random() % 60, static_cast<char>('a' + random() % 26));
    return bits % 4 == 0 ? word : std::to_string(bits >> random() % 64);
}

std::string random_gap(std::mt19937_64& random) {
    std::string gap(random() % 4 == 0 ? 1 + random() % 12 : 1, ' ');
    for (char& blank : gap) blank = blanks[random() % blanks.size()];
    return gap;
}

/// What each way of reading must give.
struct Model {
    std::string text;
    std::size_t next = 0;

    [[nodiscard]] bool at_end() const { return text.find_first_not_of(blanks, next) == std::string::npos; }

    std::string take_to(std::size_t end) {
        const std::size_t first = std::exchange(next, std::min(end, text.size()));
        return text.substr(first, next - first);
    }

    void skip_blanks() { take_to(text.find_first_not_of(blanks, next)); }

    std::string token() {
        skip_blanks();
        return take_to(text.find_first_of(blanks, next));
    }

    [[nodiscard]] bool has_number_next() const {
        const std::size_t first = text.find_first_not_of(blanks, next);
        return text[first] < 'a' &&
               text.find_first_of("0123456789", first) < text.find_first_of(blanks, first);
    }

    [[nodiscard]] bool has_blank_rest() const {
        return text.find_first_not_of(blanks, next) > text.find('\n', next);
    }

    std::string getline() {
        std::string line = take_to(text.find('\n', next));
        take_to(next + 1);
        return line;
    }

    std::string line() {
        if (next > 0 && text[next - 1] != '\n' && has_blank_rest()) getline();
        std::string line = getline();
        if (!line.empty() && line.back() == '\r') line.pop_back();
        return line;
    }
};

void read_with_input(Input& in, Model& model, std::uint64_t call) {
    if (call == 0) {
        model.skip_blanks();
        require(in.read<char>() == model.take_to(model.next + 1)[0], "read<char>");
    } else if (call == 1) {
        require(in.line() == model.line(), "line");
    } else if (call > 2 && model.has_number_next()) {
        require(in.read<long long>() == std::stoll(model.token()), "read<long long>");
    } else {
        require(in.read<std::string>() == model.token(), "read<std::string>");
    }
}

void read_with_stdio(Model& model, std::uint64_t call) {
    std::string text;
    if (call == 0) {
        require(std::getchar() == model.take_to(model.next + 1)[0], "getchar");
    } else if (call == 1) {
        require(std::getline(std::cin, text) && text == model.getline(), "getline");
    } else if (call == 2) {
        require(std::cin >> text && text == model.token(), "cin");
    } else {
        std::array<char, 100> word{};
        require(std::scanf("%99s", word.data()) == 1 && word.data() == model.token(), "scanf");
    }
}

/// Every other round has a buffer of a few bytes, so that tokens and blanks often cross its end.
bool reopen(std::FILE* file, const char* path, const char* mode, std::mt19937_64& random) {
    static std::array<std::array<char, 100>, 2> buffers;
    require(std::freopen(path, mode, file) != nullptr, "freopen");
    if (random() % 2 == 0) return false;
    const int way = file == stdout && random() % 4 == 0 ? _IOLBF : _IOFBF;
    return std::setvbuf(file, buffers[file == stdin ? 0 : 1].data(), way, 2 + random() % 99) == 0;
}

void check_reading(const char* path, std::mt19937_64& random, std::size_t size) {
    Model model;
    while (model.text.size() < size) model.text += random_gap(random) + random_token(random);
    if (random() % 2 == 0) model.text += random_gap(random);
    std::ofstream(path, std::ios::binary) << model.text;
    const bool has_tiny_buffer = reopen(stdin, path, "rb", random);
    std::cin.clear();
    Input lasting;
    // Only the buffer shows whether stdio has stopped inside a line, and a position in a tiny one tells
    // little.
    const bool sees_stdio = sees_the_buffer && !has_tiny_buffer && size < 4000;
    for (bool follows_stdio = false, follows_at_end = false; !model.at_end();) {
        Input passing;
        Input& in = random() % 2 == 0 ? lasting : passing;
        const std::uint64_t call = random() % 6;
        if (const std::uint64_t way = random() % 5; way == 0) {
            require(!in.at_end(), "at_end");
            follows_at_end = true;
        } else if (way > 2) {
            if (call == 1 && follows_stdio && !sees_stdio && model.has_blank_rest()) continue;
            read_with_input(in, model, call);
            follows_stdio = false;
            follows_at_end = follows_at_end && call == 1;
        } else if (takes_back_any_blanks || !follows_at_end) {
            read_with_stdio(model, call);
            follows_stdio = true;
        }
    }
    require(lasting.at_end(), "at_end");
}

void check_writing(const char* path, std::mt19937_64& random, std::size_t size) {
    reopen(stdout, path, "wb", random);
    Output lasting;
    std::string model;
    while (model.size() < size) {
        const auto number = static_cast<long long>(random()) >> random() % 64;
        const std::string text = std::to_string(number) + '\n';
        model += text;
        switch (random() % 40) {
            case 0: Output() << text; break;
            case 1: lasting << number << std::endl; break;
            case 2: std::printf("%s", text.data()); break;
            case 3: std::cout << number << '\n'; break;
            case 4: std::fputs(text.data(), stdout); break;
            case 5: lasting << text; break;
            default: lasting << number << '\n';
        }
    }
    std::fflush(stdout);
    std::ifstream written(path, std::ios::binary);
    require(std::string(std::istreambuf_iterator<char>(written), {}) == model, "the output");
}

}  // namespace
}  // namespace solverkit::testing

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    for (unsigned seed = 0; seed < 400; ++seed) {
        std::mt19937_64 random(seed);
        const std::size_t size = seed % 50 == 0 ? 150'000 : random() % 3000;
        try {
            solverkit::testing::check_reading(argv[1], random, size);
            solverkit::testing::check_writing(argv[1], random, size);
        } catch (const std::exception& error) {
            std::cerr << "seed " << seed << ": " << error.what() << '\n';
            return 1;
        }
    }
}
