#pragma once

#include <optional>
#include <string_view>

#include "common/grid/grid.hpp"

// The lines that are more than a row of cells. Each function takes a line with no blanks around it.
namespace solverkit::rogue {

/// `ROWS COLUMNS`. A number too large for 64 bits reads as the largest that fits.
std::optional<Size> parse_size_line(std::string_view text);

/// `1234567890123...`, above a map whose rows are labelled with letters.
bool is_ruler(std::string_view text);

/// Only letters and spaces, three letters or more.
bool may_be_title(std::string_view text);

}  // namespace solverkit::rogue
