#include "common/tests/fuzz.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"
#include "solvers/rogue-gold/tests/run.hpp"

namespace solverkit::testing {
namespace {

/// A size line of a few bytes can ask for a valid map that takes seconds.
bool may_declare_a_large_map(std::string_view text) {
    int digits = 0;
    for (const char c : text) {
        if (c == '\0' || (c & 0x80) != 0) continue;
        if (!is_digit(c) && digits >= 3 && digits <= 8) return true;
        digits = is_digit(c) ? digits + (digits > 0 || c != '0' ? 1 : 0) : 0;
    }
    return false;
}

/// The lines that hold a count, and not a cell of a route.
std::string counts_in(std::string_view output) {
    std::string counts;
    do {
        const std::string_view line = take_while(output, [](char c) { return c != '\n'; });
        if (!line.empty() && line.find(' ') == std::string_view::npos) counts.append(line) += '\n';
    } while (take(output, "\n"));
    return counts;
}

}  // namespace

void fuzz(std::string_view text) {
    if (may_declare_a_large_map(text)) return;
    rogue::Settings settings;
    if (text.size() % 4 == 1) settings.reading.padding = rogue::Padding::floor;
    if (text.size() % 4 == 2) settings.reading.floor = rogue::Floor::spaces;
    const Transcript swept = rogue::run(text, settings);

    settings.reading.pack_blocks = rogue::fastest_packer();
    settings.route = true;
    Transcript explored = rogue::run(text, settings);
    explored.output = counts_in(explored.output);
    require(swept == explored, "the plain sweep and the vector search agree");
}

}  // namespace solverkit::testing
