#include "solvers/rogue-gold/rogue.hpp"

#include "common/io/memory.hpp"
#include "solvers/rogue-gold/count.hpp"

namespace solverkit::rogue {

std::int64_t count_gold(std::string_view map) {
    MemorySource source(map);
    TextSource input(source);
    MemorySink unread;
    SinkOutput output(unread);
    Diagnostics diagnostics({}, output, unread);
    std::optional<std::int64_t> gold;
    GoldCounter counter([&](std::int64_t count) {
        if (gold)
            throw InputError({input.line_number(), 1}, "found the end of a second map, expected one map");
        gold = count;
    });
    try {
        read_maps({input, output, diagnostics}, {}, counter);
    } catch (const InputError& error) {
        const auto [line, column] = error.position();
        throw std::invalid_argument(std::to_string(line) + ':' + std::to_string(column) + ": " +
                                    error.what());
    }
    return gold.value();
}

}  // namespace solverkit::rogue
