#include "solvers/rogue-gold/reading/map_reader.hpp"

#include "solvers/rogue-gold/reading/floor_choice.hpp"
#include "solvers/rogue-gold/reading/line_parser.hpp"

namespace solverkit::rogue {
namespace {

void read_from_current_line(const Streams& streams, ReadOptions options, MapSink& sink) {
    if (!options.floor) options.floor = choose_floor(streams.input, options);
    LineParser parser(streams.input, options, sink, &streams.diagnostics);
    do {
        parser.read_line();
    } while (streams.input.next_line());
    parser.finish();
}

/// The rows after a typo would make a map of their own, with a wrong answer.
void skip_rest_of_map(const Streams& streams) {
    if (trimmed(streams.input.line()).empty()) return;
    streams.diagnostics.say("This map is dropped. An empty line starts the next.");
    while (!trimmed(streams.input.line()).empty()) streams.input.next_line();
}

}  // namespace

void read_maps(const Streams& streams, const ReadOptions& options, MapSink& sink) {
    if (!streams.input.next_line()) return streams.diagnostics.forgive(no_map_error(streams.input));
    do {
        try {
            read_from_current_line(streams, options, sink);
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
            skip_rest_of_map(streams);
        }
    } while (streams.input.next_line());
}

}  // namespace solverkit::rogue
