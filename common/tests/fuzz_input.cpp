#include <charconv>

#include "common/grid.hpp"
#include "common/io.hpp"
#include "common/io/memory.hpp"
#include "common/tests/files.hpp"
#include "common/tests/fuzz.hpp"

namespace solverkit::testing {
namespace {

/// All that the calls give, their errors too. A byte chooses each call.
std::string results_of(std::string_view calls, const std::string& text, Arrival arrival) {
    const OwnedFile file = file_with(text, arrival);
    Input in(file.get());
    MemorySink sink;
    SinkOutput out(sink);
    for (const char call : calls) {
        try {
            switch (call & 7) {
                case 0: out << in.read<long long>(); break;
                case 1: out << in.read<unsigned>(); break;
                case 2: out << fixed(in.read<double>(), 9); break;
                case 3: out << in.read<char>(); break;
                case 4: out << in.read<std::string>(); break;
                case 5: out << in.line(); break;
                case 6: out << in.at_end(); break;
                default: out << read_grid<char>(in, {2, 2})[{1, 1}];
            }
        } catch (const std::runtime_error& error) {
            out << error.what();
        }
        out << '\n';
    }
    out.flush();
    return sink.text;
}

}  // namespace

void fuzz(std::string_view text) {
    const std::string_view calls = text.substr(0, 16);
    const std::string input(text.substr(calls.size()));
    require(results_of(calls, input, Arrival::whole) == results_of(calls, input, Arrival::a_byte_at_a_time),
            "reads differ by their size");
    long long number = 0;
    const auto [end, error] = std::from_chars(input.data(), input.data() + input.size(), number);
    if (error == std::errc() && *end == ' ')
        require(results_of("0", input, Arrival::whole) == std::to_string(number) + '\n', "unlike from_chars");
}

}  // namespace solverkit::testing
