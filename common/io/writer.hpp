#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

#include "common/io/bytes.hpp"

namespace solverkit {

/// Buffered output. Any call may throw OutputError, so the owner calls flush(): a destructor could not.
class Writer {
public:
    explicit Writer(ByteSink& sink) : sink_(sink), buffer_(new Buffer), next_(buffer_->data()) {}

    Writer& operator<<(char c) {
        if (room() == 0) flush();
        *next_++ = c;
        return *this;
    }

    Writer& operator<<(std::string_view text) {
        // Filling the buffer to the brim keeps every write a whole number of pages.
        while (text.size() > room()) {
            const std::size_t count = text.copy(next_, room());
            next_ += count;
            text.remove_prefix(count);
            flush();
        }
        next_ += text.copy(next_, text.size());
        return *this;
    }

    Writer& operator<<(std::int64_t number) {
        constexpr std::size_t longest = 20;
        if (room() < longest) flush();
        next_ = std::to_chars(next_, next_ + longest, number).ptr;
        return *this;
    }

    Writer& operator<<(int number) { return *this << std::int64_t{number}; }

    void flush() {
        const std::string_view pending(buffer_->data(), buffer_->size() - room());
        next_ = buffer_->data();
        if (!pending.empty()) sink_.write(pending);
    }

private:
    using Buffer = std::array<char, std::size_t{64} << 10>;

    [[nodiscard]] std::size_t room() const {
        return static_cast<std::size_t>(buffer_->data() + buffer_->size() - next_);
    }

    ByteSink& sink_;
    std::unique_ptr<Buffer> buffer_;
    char* next_;
};

}  // namespace solverkit
