#pragma once

#include <algorithm>

#include "common/ascii.hpp"

namespace solverkit::chess {

inline bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](char a, char b) { return to_lower(a) == to_lower(b); });
}

}  // namespace solverkit::chess
