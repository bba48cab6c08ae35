#pragma once

#include <optional>
#include <string_view>

namespace solverkit::chess {

struct Tag {
    std::string_view name;
    std::string_view value;  ///< As written, escapes and all.
};

/// Whether the text opens with `[Name "`.
bool opens_tag(std::string_view text);

/// Removes a leading `[Name "value"]`. Programs leave quotes, brackets and backslashes in the value
/// unescaped, so it runs to the last `"]` before the next tag, comment or move number.
std::optional<Tag> take_tag(std::string_view& text);

}  // namespace solverkit::chess
