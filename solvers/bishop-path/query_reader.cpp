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

LocatedQuery checked_query(const SixNumbers& six) {
    const Size board{within(six[0], "a count of rows", max_side),
                     within(six[1], "a count of columns", max_side)};
    const auto cell = [&](const Number& row, const Number& column) {
        return Cell{within(row, "a row", board.rows) - 1, within(column, "a column", board.columns) - 1};
    };
    return {{board, cell(six[2], six[3]), cell(six[4], six[5])}, six[0].position};
}

/// The first numbers of a query are checked at once, so that a person hears of a typo on its own line.
void check_beginning(SixNumbers six, std::size_t count) {
    std::fill(six.data() + count, six.data() + six.size(), Number{1, {}});
    checked_query(six);
}

InputError incomplete_query(const Number& first, std::size_t count) {
    return {first.position, "found an incomplete query with " + std::to_string(count) +
                                " of the six numbers, expected M N r1 c1 r2 c2"};
}

/// Counts the numbers of the current line, and keeps its last query, or the part of one that ends it.
[[gnu::flatten]] std::size_t count_numbers(const TextSource& input, SixNumbers& last) {
    LineOfNumbers line(input);
    std::size_t count = 0;
    for (std::size_t slot = 0; line.next(last[slot]); ++count) {
        if (++slot == last.size()) slot = 0;
    }
    return count;
}

/// For a line that does not hold whole queries.
void refuse_empty_field(const TextSource& input, std::size_t count) {
    const std::optional<std::string_view> field = find_empty_field(input.line());
    if (!field) return;
    throw InputError(input.position_of(*field), "found an empty field in a row of " + std::to_string(count) +
                                                    " numbers, expected six for each query: M N r1 c1 r2 c2");
}

/// For a line of whole queries. It is read again each time, because a line may hold millions.
template <typename Visit>
void for_each_query_of_line(const TextSource& input, const Visit& visit) {
    LineOfNumbers line(input);
    SixNumbers six{};
    for (std::size_t index = 0; line.next(six[index % 6]); ++index) {
        if (index % 6 == 5) visit(checked_query(six));
    }
}

void skip_title(const Streams& streams, int titles) {
    const std::string_view title = trimmed(streams.input.line());
    const TextPosition position = streams.input.position_of(title);
    if (names_the_numbers_out_of_order(title))
        throw InputError(position, mismatch(title, "the columns in the order M N r1 c1 r2 c2"));
    if (titles > max_title_lines)
        throw InputError(position, mismatch(title, "a query after 100 lines of titles"));
    streams.diagnostics.warn(
        position, quote(title) + code_point_note(title) + " has no number, and is skipped as a title");
}

/// A person types no titles, may mistype, and need not ask anything.
void read_typed_queries(const Streams& streams, QueryReader& reader, const QueryHandler& answer) {
    const auto forgiving = [&](const auto& step) {
        try {
            step();
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
        }
    };
    streams.diagnostics.set_prompt(reader.prompt());
    while (streams.input.next_line()) {
        forgiving([&] { reader.read_line(streams.input, answer); });
        streams.diagnostics.set_prompt(reader.prompt());
    }
    if (reader.has_begun()) forgiving([&] { reader.finish(streams.input); });
}

}  // namespace

void QueryReader::read_line(const TextSource& input, const QueryHandler& handle) {
    SixNumbers found;
    const std::size_t count = read_plain_query(input, found) ? per_query : count_numbers(input, found);
    const bool is_whole = count % per_query == 0;
    if (!is_whole) refuse_empty_field(input, count);

    const bool follows_a_count = count_ == 0 && !announced_ && held_ == 1 && count == per_query;
    if (follows_a_count) {
        announced_ = numbers_[0];
        held_ = 0;
    }
    if (held_ == 0 && count == per_query) return hand_over(checked_query(found), handle);
    if (held_ + count <= per_query) {
        std::copy_n(found.begin(), count, numbers_.data() + held_);
        if (held_ + count == per_query) return hand_over(checked_query(numbers_), handle);
        check_beginning(numbers_, held_ + count);
        held_ += count;
        return;
    }
    if (!is_whole) {
        const std::string expected =
            held_ > 0 ? "the last " + std::to_string(per_query - held_) + " of a" : "six for each";
        throw InputError(found[0].position, "found " + std::to_string(count) +
                                                " numbers on the line, expected " + expected +
                                                " query: M N r1 c1 r2 c2");
    }
    if (held_ > 0) throw incomplete_query(numbers_[0], std::exchange(held_, 0));
    hand_over_many(input, handle);
}

void QueryReader::hand_over(const LocatedQuery& located, const QueryHandler& handle) {
    held_ = 0;
    check_count(located.position, count_);
    ++count_;
    handle(located);
}

/// All the queries of the line are checked before the first is answered.
void QueryReader::hand_over_many(const TextSource& input, const QueryHandler& handle) {
    std::int64_t checked = count_;
    for_each_query_of_line(input,
                           [&](const LocatedQuery& located) { check_count(located.position, checked++); });
    count_ = checked;
    for_each_query_of_line(input, handle);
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

Prompt QueryReader::prompt() const {
    static constexpr std::array<std::string_view, per_query> texts{
        "board (rows columns)> ", "board (columns)> ",  "start (row column)> ",
        "start (column)> ",       "end (row column)> ", "end (column)> "};
    return {texts[held_]};
}

void for_each_query(const Streams& streams, const QueryHandler& answer) {
    QueryReader reader;
    if (streams.diagnostics.is_typed()) return read_typed_queries(streams, reader, answer);
    for (int titles = 0; streams.input.next_line();) {
        if (reader.is_at_start() && is_title(streams.input.line())) {
            skip_title(streams, ++titles);
        } else {
            reader.read_line(streams.input, answer);
        }
    }
    reader.finish(streams.input);
}

}  // namespace solverkit::bishop
