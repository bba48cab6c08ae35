#include "common/cli/arguments.hpp"
#include "common/cli/program.hpp"
#include "solvers/rogue-gold/answer.hpp"
#include "solvers/rogue-gold/reading/vector_pack.hpp"

namespace solverkit::rogue {
namespace {

cli::Job prepare(const cli::Arguments& arguments) {
    arguments.exclude("show", "format", "json");
    Settings settings;
    if (arguments.has("floor"))
        settings.reading.floor = arguments.text("floor") == "dots" ? Floor::dots : Floor::spaces;
    settings.reading.padding = arguments.choice<Padding>("pad");
    settings.reading.pack_blocks = fastest_packer();
    settings.format = arguments.choice<Format>("format").value_or(Format::text);
    settings.route = arguments.has("route");
    settings.show = arguments.has("show");
    settings.in_color = settings.show && arguments.wants_color();
    return {[settings](const Streams& streams) { answer(streams, settings); }};
}

}  // namespace
}  // namespace solverkit::rogue

int main(int argc, char** argv) {
    const solverkit::cli::Program program{
        "rogue-gold",
        "Count the gold that a rogue can collect without waking a monster",
        "Input: a map of @ (the rogue), $ (gold), # (wall), letters, * and & (monsters),\n"
        "and dots or spaces (floor). With dots, a blank line separates maps. The rogue\n"
        "steps in 8 directions; a monster wakes if it is next to it two turns running.",
        R"(printf '@..#..\n$.$g.$\n...#..\n' | rogue-gold --show)",
        "map> ",
        {
            {"floor", "dots|spaces", "what draws the floor (default: the file tells)"},
            {"pad", "floor|wall", "what short rows lack"},
            {"show", "", "draw what is in reach and what is not"},
            {"route", "", "print a walk that collects all gold in reach"},
            {"format", "text|json", "json is one object a map"},
        },
        solverkit::rogue::prepare};
    return solverkit::cli::run(program, argc, argv);
}
