#pragma once

#include <optional>
#include <vector>

#include "solvers/bishop-path/numbers.hpp"
#include "solvers/bishop-path/query.hpp"

namespace solverkit::bishop {

struct LocatedQuery {
    Query query;
    TextPosition position;
};

/// Gathers numbers into queries. A line holds whole queries or part of one, so a missing number never
/// borrows from the next query.
class QueryReader {
public:
    /// The queries that the current line completes. Throws InputError, and then forgets the query under way.
    const std::vector<LocatedQuery>& read_line(const TextSource& input);

    /// Throws InputError unless there were queries, all complete, and as many as were announced.
    void finish(const TextSource& input) const;

private:
    void gather(std::size_t earlier);

    std::vector<Number> numbers_;
    std::vector<LocatedQuery> queries_;
    std::optional<Number> announced_;
    std::int64_t count_ = 0;
};

}  // namespace solverkit::bishop
