#include "common/io/text_source.hpp"

#include <cassert>
#include <functional>

#include "common/bits.hpp"
#include "common/io/digits.hpp"
#include "common/io/encoding.hpp"

namespace solverkit {
namespace {

constexpr char control_z = '\x1a';
constexpr char32_t byte_order_mark = 0xfeff;

constexpr bool is_no_break_space(char32_t code) { return code == 0xa0 || code == 0x2007 || code == 0x202f; }

/// The distance to the first control or non-ASCII byte. The buffer ends in one.
std::size_t printable_length(const char* text) {
    constexpr Bits eight_spaces = 0x2020202020202020;
    constexpr Bits high_bits = 0x8080808080808080;
    for (std::size_t length = 0;; length += 8) {
        const Bits word = detail::load_word(text + length);
        // A byte outside ASCII has its high bit set, and a control byte gets it when a space is subtracted.
        const Bits stops = (word | (word - eight_spaces)) & high_bits;
        if (stops != 0) return length + static_cast<std::size_t>(lowest_bit(stops) / 8);
    }
}

std::int64_t count_characters(std::string_view text) {
    std::int64_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(first_character(text).bytes.size());
    return count;
}

}  // namespace

bool TextSource::next_line() {
    line_ = {};
    counted_ = {};
    if (unread_ == text_.size() && !refill()) return false;
    // A carriage return ends its line at once, so the line feed of a CRLF is only seen here.
    if (after_carriage_return_ && text_[unread_] == '\n') ++unread_;
    after_carriage_return_ = false;

    bool is_ascii = true;
    const std::size_t length = measure_line(is_ascii);
    std::string_view raw(text_.data() + unread_, length);
    line_start_ = unread_;
    unread_ += length;
    if (unread_ < text_.size()) {
        after_carriage_return_ = text_[unread_++] == '\r';
    } else {
        while (!raw.empty() && raw.back() == control_z) raw.remove_suffix(1);
        if (raw.empty()) return false;
    }
    line_ = is_ascii ? raw : cleaned(raw);
    ++line_number_;
    return true;
}

/// Reads until the next line is whole, and returns its length.
std::size_t TextSource::measure_line(bool& is_ascii) {
    for (std::size_t length = 0;;) {
        length += printable_length(text_.data() + unread_ + length);
        if (length > max_line_bytes) {
            throw InputError(end_position(), "found a line of more than 32 MiB, expected a shorter one");
        }
        if (unread_ + length == text_.size()) {
            if (!refill()) return length;
        } else if (const char stop = text_[unread_ + length]; stop == '\n' || stop == '\r') {
            return length;
        } else if (stop == '\0') {
            throw InputError(
                {line_number_ + 1, count_characters(cleaned({text_.data() + unread_, length})) + 1},
                "found a NUL byte (binary data, a compressed file, or UTF-16 with no byte order "
                "mark), expected text");
        } else {
            is_ascii = is_ascii && (stop & 0x80) == 0;
            ++length;
        }
    }
}

bool TextSource::refill() {
    if (ended_) return false;
    const std::size_t spent = held_ ? held_->start : unread_;
    unread_ -= spent;
    if (held_) held_->start = 0;
    const std::string_view kept = text_.substr(spent);
    text_ = buffer_.refill(kept, [this](char* into, std::size_t most) { return decoder_.read(into, most); });
    ended_ = text_.size() == kept.size();
    return !ended_;
}

std::string_view TextSource::cleaned(std::string_view raw) {
    cleaned_.clear();
    while (!raw.empty()) {
        const Character next = first_character(raw);
        raw.remove_prefix(next.bytes.size());
        if (is_no_break_space(next.code)) {
            cleaned_ += ' ';
        } else if (next.code != byte_order_mark) {  // Joined files have one at each joint.
            cleaned_ += next.bytes;
        }
    }
    const std::size_t length = cleaned_.size();
    cleaned_.append(sizeof(detail::Word), '\0');
    return {cleaned_.data(), length};
}

TextPosition TextSource::position_of(std::string_view part) const {
    const std::less<> is_before;
    if (is_before(part.data(), line_.data()) || is_before(line_.data() + line_.size(), part.data())) {
        return {line_number_, 1};
    }
    const auto offset = static_cast<std::size_t>(part.data() - line_.data());
    if (offset < counted_.bytes) counted_ = {};
    counted_ = {offset, counted_.characters +
                            count_characters(line_.substr(counted_.bytes, offset - counted_.bytes))};
    return {line_number_, counted_.characters + 1};
}

void TextSource::rewind() {
    assert(held_);
    unread_ = held_->start;
    line_number_ = held_->line_number - 1;
    after_carriage_return_ = false;
}

void TextSource::unread_line() {
    unread_ = line_start_;
    --line_number_;
    after_carriage_return_ = false;
}

}  // namespace solverkit
