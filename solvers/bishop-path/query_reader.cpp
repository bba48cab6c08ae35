#include "solvers/bishop-path/query_reader.hpp"

#include <utility>

#include "common/ascii.hpp"
#include "common/io/quote.hpp"

namespace solverkit::bishop {
namespace {

constexpr int max_title_lines = 100;

[[noreturn]] void refuse_number(const Number& number, const std::string& name, std::int64_t most) {
    throw InputError(number.position, "found " + std::to_string(number.value) + ", expected " + name +
                                          " from 1 to " +
                                          (most == max_side ? "10^18" : std::to_string(most)));
}

std::int64_t within(const Number& number, const char* name, std::int64_t most) {
    if (number.value < 1 || number.value > most) refuse_number(number, name, most);
    return number.value;
}

LocatedQuery checked_query(const Number* six) {
    const Size board{within(six[0], "a count of rows", max_side),
                     within(six[1], "a count of columns", max_side)};
    const auto cell = [&](const Number* pair) {
        return Cell{within(pair[0], "a row", board.rows) - 1, within(pair[1], "a column", board.columns) - 1};
    };
    return {{board, cell(six + 2), cell(six + 4)}, six[0].position};
}

InputError incomplete_query(const Number& first, std::size_t count) {
    return {first.position, "found an incomplete query with " + std::to_string(count) +
                                " of the six numbers, expected M N r1 c1 r2 c2"};
}

/// For a line of whole queries. It is read again each time, because a line may hold millions.
template <typename Visit>
void for_each_query_of_line(const TextSource& input, const Visit& visit) {
    LineOfNumbers line(input);
    std::array<Number, 6> six{};
    for (std::size_t index = 0; line.next(six[index % 6]); ++index) {
        if (index % 6 == 5) visit(checked_query(six.data()));
    }
}

}  // namespace

[[gnu::flatten]] void QueryReader::read_line(const TextSource& input, const QueryHandler& handle) {
    std::size_t earlier = std::exchange(held_, 0);
    LineOfNumbers line(input);
    std::array<Number, per_query> found;  // The line's last query, or part of one.
    std::size_t count = 0;
    for (std::size_t slot = 0; line.next(found[slot]); slot = slot + 1 == per_query ? 0 : slot + 1) ++count;

    if (count % per_query != 0) {
        if (const std::optional<std::string_view> field = find_empty_field(input.line())) {
            throw InputError(input.position_of(*field),
                             "found an empty field in a row of " + std::to_string(count) +
                                 " numbers, expected six for each query: M N r1 c1 r2 c2");
        }
    }
    if (count_ == 0 && !announced_ && earlier == 1 && count == per_query) {
        announced_ = numbers_[0];
        earlier = 0;
    }
    if (earlier + count <= per_query) {
        if (count < per_query) std::copy_n(found.begin(), count, numbers_.data() + earlier);
        held_ = (earlier + count) % per_query;
        if (earlier + count < per_query) return;
        const LocatedQuery located = checked_query(earlier == 0 ? found.data() : numbers_.data());
        check_count(located.position, count_);
        ++count_;
        return handle(located);
    }
    if (earlier > 0) throw incomplete_query(numbers_[0], earlier);
    if (count % per_query != 0) {
        throw InputError(found[0].position,
                         "found " + std::to_string(count) +
                             " numbers on the line, expected six for each query: M N r1 c1 r2 c2");
    }
    std::int64_t checked = count_;
    for_each_query_of_line(input,
                           [&](const LocatedQuery& located) { check_count(located.position, checked++); });
    count_ = checked;
    for_each_query_of_line(input, handle);
}

const std::vector<LocatedQuery>& QueryReader::read_line(const TextSource& input) {
    queries_.clear();
    read_line(input, [&](const LocatedQuery& located) { queries_.push_back(located); });
    return queries_;
}

/// Refuses a query that comes after as many as were announced.
void QueryReader::check_count(TextPosition position, std::int64_t queries) {
    if (!announced_ || queries != announced_->value) return;
    announced_.reset();
    throw InputError(position, "found more queries, expected the " + std::to_string(queries) +
                                   " that the first line counts");
}

void QueryReader::finish(const TextSource& input) const {
    if (held_ > 0) throw incomplete_query(numbers_[0], held_);
    if (count_ == 0)
        throw InputError(input.end_position(), "found no query, expected six numbers: M N r1 c1 r2 c2");
    if (announced_ && count_ != announced_->value) {
        throw InputError(input.end_position(), "found the end after query " + std::to_string(count_) +
                                                   ", expected the " + std::to_string(announced_->value) +
                                                   " that the first line counts");
    }
}

void for_each_query(const Streams& streams, const QueryHandler& answer) {
    QueryReader reader;
    int titles = 0;
    while (streams.input.next_line()) {
        try {
            if (!reader.is_at_start() || !is_title(streams.input.line())) {
                reader.read_line(streams.input, answer);
                continue;
            }
            const std::string_view title = trimmed(streams.input.line());
            const TextPosition position = streams.input.position_of(title);
            if (++titles > max_title_lines)
                throw InputError(position, mismatch(title, "a query after 100 lines of titles"));
            streams.diagnostics.warn(position, quote(title) + code_point_note(title) +
                                                   " has no number, and is skipped as a title");
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
        }
    }
    try {
        reader.finish(streams.input);
    } catch (const InputError& error) {
        streams.diagnostics.forgive(error);
    }
}

}  // namespace solverkit::bishop
