#include "common/cli/arguments.hpp"
#include "common/cli/program.hpp"
#include "solvers/bishop-path/answer.hpp"

namespace solverkit::bishop {
namespace {

cli::Job prepare(const cli::Arguments& arguments) {
    arguments.exclude("show", "format", "json");
    Settings settings;
    settings.format = arguments.choice<Format>("format").value_or(Format::text);
    settings.count_only = arguments.has("count");
    settings.show = arguments.has("show");
    settings.in_color = settings.show && arguments.wants_color();
    settings.max_stops = arguments.number("max-route", 0).value_or(default_max_stops);
    return {[settings](const Streams& streams) { answer(streams, settings); }};
}

}  // namespace
}  // namespace solverkit::bishop

int main(int argc, char** argv) {
    const solverkit::cli::Program program{
        "bishop-path",
        "Find the fewest bishop moves between two cells, and a route",
        "Input: any number of queries \"M N r1 c1 r2 c2\": a board of M rows and N columns\n"
        "(to 10^18), and two cells as row and column, from 1. Each answer is the number\n"
        "of moves, 0 if there is no route, then a line for each stop between the cells.",
        "echo 10 10 1 1 1 7 | bishop-path",
        "M N r1 c1 r2 c2> ",
        {
            {"count", "", "print the number of moves alone"},
            {"show", "", "draw the board and the route too"},
            {"format", "text|json", "json is one object a line"},
            {"max-route", "N", "refuse more than N stops (default 100000000)"},
        },
        solverkit::bishop::prepare};
    return solverkit::cli::run(program, argc, argv);
}
