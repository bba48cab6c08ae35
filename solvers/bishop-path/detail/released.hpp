#pragma once

#include "solvers/bishop-path/numbers.hpp"

// Released names that only other people's programs still call. The header that gave them includes this one.
namespace solverkit::bishop {

/// Appends the numbers of the current line. Throws InputError.
inline void read_numbers(const TextSource& input, std::vector<Number>& numbers) {
    LineOfNumbers line(input);
    for (Number number{}; line.next(number);) numbers.push_back(number);
}

}  // namespace solverkit::bishop
