#include "common/cli/program.hpp"
#include "solvers/rogue-gold/answer.hpp"

namespace solverkit::rogue {

cli::Job prepare(Settings settings, const cli::Arguments& arguments) {
    cli::refuse_if(settings.show && settings.format == Format::json,
                   "--show and --format json exclude each other");
    cli::refuse_if(settings.show && settings.format == Format::svg,
                   "--show and --format svg exclude each other");
    settings.reading.pack_blocks = fastest_packer();
    settings.in_color = arguments.wants_color;
    cli::Job job{[session = Session(settings)](const Streams& streams) mutable { session.answer(streams); }};
    job.what_to_type = "a map, and then an empty line";
    return job;
}

}  // namespace solverkit::rogue

int main(int argc, char** argv) {
    namespace cli = solverkit::cli;
    using namespace solverkit::rogue;
    Settings settings;
    cli::Program program{
        "rogue-gold",
        "Count the gold that a rogue can collect without waking a monster",
        "Input: a map of @ (the rogue), $ (gold), # (wall), letters, * and & (monsters),\n"
        "and dots or spaces (floor). With dots, a blank line separates maps. The rogue\n"
        "steps in 8 directions; a monster wakes if it is next to it two turns running.",
        R"(printf '@..#..\n$.$g.$\n...#..\n' | rogue-gold --show)",
        "map> ",
        {
            cli::choice<Floor>("floor", "what draws the floor (default: the file tells)",
                               settings.reading.floor, {{"dots", Floor::dots}, {"spaces", Floor::spaces}}),
            cli::choice<Padding>("pad", "what short rows lack", settings.reading.padding,
                                 {{"floor", Padding::floor}, {"wall", Padding::wall}}),
            cli::flag("show", "draw what is in reach and what is not", settings.show),
            cli::flag("route", "print a walk that collects all gold in reach", settings.route),
            cli::flag("explain", "say why each missed piece is missed", settings.explain),
            cli::choice<Format>("format", "json: an object a map; svg: a picture", settings.format,
                                {{"text", Format::text}, {"json", Format::json}, {"svg", Format::svg}}),
        },
        [&](const cli::Arguments& arguments) { return prepare(settings, arguments); }};
    return cli::run(std::move(program), argc, argv);
}
