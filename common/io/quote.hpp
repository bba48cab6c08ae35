#pragma once

#include <string>
#include <string_view>

namespace solverkit {

/// Text that is safe in a terminal: control bytes, invisible characters and bad UTF-8 become escapes.
std::string escaped(std::string_view text);

/// Input for a message: escaped, cut short and in quotes.
std::string quote(std::string_view text);

/// Names the first character outside ASCII, which may look just like one inside: ` ('В' is U+0412)`. Empty if
/// there is none.
std::string code_point_note(std::string_view text);

/// The usual message for input that is refused: `found 'text', expected ...`.
inline std::string mismatch(std::string_view found, const std::string& expected) {
    return "found " + quote(found) + code_point_note(found) + ", expected " + expected;
}

}  // namespace solverkit
