#pragma once

#include <vector>

#include "common/io/text_source.hpp"

namespace solverkit::bishop {

struct Number {
    std::int64_t value;  ///< 0 to max_side.
    TextPosition position;
};

/// Appends the numbers of the current line. Brackets must hold whole pairs, counted from the line's start.
/// Throws InputError.
void read_numbers(const TextSource& input, std::vector<Number>& numbers);

}  // namespace solverkit::bishop
