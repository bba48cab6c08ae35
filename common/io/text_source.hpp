#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/io/encoding.hpp"
#include "common/io/errors.hpp"
#include "common/io/read_buffer.hpp"

namespace solverkit {

/// Clean text, a line at a time, however it was saved: without line ends, byte order marks or a final
/// Ctrl-Z, and with plain spaces for no-break ones. It never waits for input beyond a finished line.
class TextSource {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{32} << 20;

    explicit TextSource(ByteSource& bytes) : decoder_(bytes) {}

    /// False at the end of input. Throws InputError for binary data, too long a line or a failed read.
    bool next_line();

    /// Valid until the next call of next_line(). A control byte and seven more follow it, so that a scan may
    /// load whole words.
    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] std::int64_t line_number() const { return line_number_; }

    /// Where a part of line() starts, or for other text where the line does. It counts characters, so call it
    /// only for a message.
    [[nodiscard]] TextPosition position_of(std::string_view part) const;
    [[nodiscard]] TextPosition end_position() const { return {line_number_ + 1, 1}; }

    /// Keeps the current line and all later ones in memory, until release().
    void hold() { held_ = Held{line_start_, line_number_}; }
    /// Makes the held line the next one again.
    void rewind();
    void release() { held_.reset(); }
    /// Makes the current line the next one again.
    void unread_line();

private:
    struct Held {
        std::size_t start;
        std::int64_t line_number;
    };

    /// The part of the line that position_of() has counted, so that many messages on one line stay linear.
    struct Counted {
        std::size_t bytes;
        std::int64_t characters;
    };

    bool refill();
    std::size_t measure_line(bool& is_ascii);
    std::string_view cleaned(std::string_view raw);

    Decoder decoder_;
    detail::ReadBuffer buffer_;
    std::string_view text_;  // All that the buffer holds.
    std::size_t line_start_ = 0;
    std::size_t unread_ = 0;
    bool ended_ = false;
    bool after_carriage_return_ = false;
    std::optional<Held> held_;
    std::string cleaned_;
    std::string_view line_;
    std::int64_t line_number_ = 0;
    mutable Counted counted_{};
};

}  // namespace solverkit
