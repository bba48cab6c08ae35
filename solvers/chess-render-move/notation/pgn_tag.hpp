#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/bits.hpp"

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

/// Removes a leading tag that lacks a quote or its last bracket. It ends at the first `]`, or with the text.
std::optional<Tag> take_damaged_tag(std::string_view& text);

/// The tags of one game, or the operations of one EPD line. Clearing it keeps its memory for the next.
class Tags {
public:
    static constexpr std::size_t max_count = 1000;
    static constexpr std::size_t max_bytes = std::size_t{32} << 20;

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] Tag operator[](std::size_t index) const;
    /// size() if there is no such tag.
    [[nodiscard]] std::size_t index_of(std::string_view name) const;
    /// With its escapes undone. Empty if there is no such tag.
    [[nodiscard]] std::string value_of(std::string_view name) const;

    /// Of two values for one name, the later holds. False if there is no room.
    bool set(const Tag& tag);
    void clear();

private:
    struct Entry {
        std::size_t start, name_size, value_size;
    };

    std::string text_;
    std::vector<Entry> entries_;
    Bits name_bits_ = 0;  // A hash of each name, so that a new one rarely needs a search.
};

/// Undoes `\"` and `\\`. Any other backslash stands for itself.
std::string unescaped(std::string_view value);

}  // namespace solverkit::chess
