#pragma once

#include <string>
#include <string_view>

namespace solverkit {

/// Text that is safe in a terminal: control bytes, invisible characters and bad UTF-8 become escapes.
std::string escaped(std::string_view text);

/// Input for a message: escaped, cut short and in quotes.
std::string quote(std::string_view text);

}  // namespace solverkit
