#pragma once

#include <array>
#include <functional>
#include <optional>

#include "common/io/streams.hpp"
#include "solvers/bishop-path/numbers.hpp"
#include "solvers/bishop-path/route.hpp"

namespace solverkit::bishop {

struct LocatedQuery {
    Query query;
    TextPosition position;
};

using QueryHandler = std::function<void(const LocatedQuery&)>;

/// Gathers numbers into queries. A line holds whole queries or part of one, so a missing number never
/// borrows from the next query.
class QueryReader {
public:
    /// Checks the whole of the current line, and then hands over the queries that it completes.
    /// Throws InputError. The query under way is then kept, unless the line has too many numbers for it.
    void read_line(const TextSource& input, const QueryHandler& handle);

    /// Throws InputError unless there were queries, all complete, and as many as were announced.
    void finish(const TextSource& input) const;

    /// Whether no more has been read than a count of queries.
    [[nodiscard]] bool is_at_start() const { return count_ == 0 && held_ <= 1; }
    [[nodiscard]] bool has_begun() const { return count_ > 0 || held_ > 0; }

    /// Asks for what the query under way still lacks.
    [[nodiscard]] Prompt prompt() const;

private:
    static constexpr std::size_t per_query = 6;

    void hand_over(const LocatedQuery& located, const QueryHandler& handle);
    void hand_over_many(const TextSource& input, const QueryHandler& handle);
    void check_count(TextPosition position, std::int64_t queries);

    std::array<Number, per_query> numbers_{};
    std::size_t held_ = 0;  // The numbers of a query that earlier lines began.
    std::optional<Number> announced_;
    std::int64_t count_ = 0;
};

/// Calls `answer` for each query of a file, as soon as its line is checked. Throws InputError.
void for_each_query(const Streams& streams, const QueryHandler& answer);

}  // namespace solverkit::bishop
