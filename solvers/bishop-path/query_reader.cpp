#include "solvers/bishop-path/query_reader.hpp"

namespace solverkit::bishop {
namespace {

constexpr std::size_t per_query = 6;

[[noreturn]] void refuse_number(const Number& number, const std::string& name, std::int64_t most) {
    throw InputError(number.position, "found " + std::to_string(number.value) + ", expected " + name +
                                          " from 1 to " +
                                          (most == max_side ? "10^18" : std::to_string(most)));
}

std::int64_t within(const Number& number, const char* name, std::int64_t most) {
    if (number.value < 1 || number.value > most) refuse_number(number, name, most);
    return number.value;
}

Query checked_query(const Number* six) {
    const Size board{within(six[0], "a count of rows", max_side),
                     within(six[1], "a count of columns", max_side)};
    const auto cell = [&](const Number* pair) {
        return Cell{within(pair[0], "a row", board.rows) - 1, within(pair[1], "a column", board.columns) - 1};
    };
    return {board, cell(six + 2), cell(six + 4)};
}

InputError incomplete_query(const Number& first, std::size_t count) {
    return {first.position, "found an incomplete query with " + std::to_string(count) +
                                " of the six numbers, expected M N r1 c1 r2 c2"};
}

}  // namespace

const std::vector<LocatedQuery>& QueryReader::read_line(const TextSource& input) {
    queries_.clear();
    try {
        const std::size_t earlier = numbers_.size();
        read_numbers(input, numbers_);
        gather(earlier);
    } catch (const InputError&) {
        numbers_.clear();
        throw;
    }
    return queries_;
}

/// `earlier` of the numbers come from lines before this one.
void QueryReader::gather(std::size_t earlier) {
    if (count_ == 0 && !announced_ && earlier == 1 && numbers_.size() == 1 + per_query) {
        announced_ = numbers_.front();
        numbers_.erase(numbers_.begin());
    }
    if (numbers_.size() < per_query) return;
    if (earlier > 0 && numbers_.size() > per_query) throw incomplete_query(numbers_.front(), earlier);
    if (const std::size_t extra = numbers_.size() % per_query; extra != 0) {
        throw InputError(numbers_[numbers_.size() - extra].position,
                         "found " + std::to_string(numbers_.size()) +
                             " numbers on the line, expected six for each query: M N r1 c1 r2 c2");
    }
    for (std::size_t first = 0; first < numbers_.size(); first += per_query) {
        queries_.push_back({checked_query(&numbers_[first]), numbers_[first].position});
        if (announced_ && count_ == announced_->value) {
            announced_.reset();
            throw InputError(
                numbers_[first].position,
                "found more queries, expected the " + std::to_string(count_) + " that the first line counts");
        }
        ++count_;
    }
    numbers_.clear();
}

void QueryReader::finish(const TextSource& input) const {
    if (!numbers_.empty()) throw incomplete_query(numbers_.front(), numbers_.size());
    if (count_ == 0)
        throw InputError(input.end_position(), "found no query, expected six numbers: M N r1 c1 r2 c2");
    if (announced_ && count_ != announced_->value) {
        throw InputError(input.end_position(), "found the end after query " + std::to_string(count_) +
                                                   ", expected the " + std::to_string(announced_->value) +
                                                   " that the first line counts");
    }
}

}  // namespace solverkit::bishop
