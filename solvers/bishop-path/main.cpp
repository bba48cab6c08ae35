#include "common/cli/program.hpp"
#include "solvers/bishop-path/answer.hpp"

namespace solverkit::bishop {

cli::Job prepare(Settings settings, const cli::Arguments& arguments) {
    cli::refuse_if(settings.show && settings.format == Format::json,
                   "--show and --format json exclude each other");
    settings.in_color = arguments.wants_color;
    cli::Job job{[settings](const Streams& streams) { answer(streams, settings); }};
    job.what_to_type = "a board, a start and an end";
    return job;
}

}  // namespace solverkit::bishop

int main(int argc, char** argv) {
    namespace cli = solverkit::cli;
    using namespace solverkit::bishop;
    Settings settings;
    cli::Program program{"bishop-path",
                         "Find the fewest bishop moves between two cells, and a route",
                         "Input: any number of queries \"M N r1 c1 r2 c2\": a board of M rows and N columns\n"
                         "(to 10^18), and two cells as row and column, from 1. Each answer is the number\n"
                         "of moves, 0 if there is no route, then a line for each stop between the cells.",
                         "echo 10 10 1 1 1 7 | bishop-path",
                         "",  // The reader prompts for each part of a query.
                         {
                             cli::flag("count", "print the number of moves alone", settings.count_only),
                             cli::flag("show", "draw the board and the route too", settings.show),
                             cli::choice<Format>("format", "json is one object a line", settings.format,
                                                 {{"text", Format::text}, {"json", Format::json}}),
                             cli::number("max-route", "refuse more than N stops (default 100000000)", 0,
                                         INT64_MAX, [&](std::int64_t stops) { settings.max_stops = stops; }),
                         },
                         [&](const cli::Arguments& arguments) { return prepare(settings, arguments); }};
    return cli::run(std::move(program), argc, argv);
}
