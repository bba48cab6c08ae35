#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string_view>

#include "errors.hpp"
#include "read_buffer.hpp"

namespace solverkit::detail {

/// The unread text of a FILE, without a byte order mark or a last Ctrl-Z.
class FileText {
public:
    explicit FileText(std::FILE* file) : file_(file) {}

    /// Waits until there is a byte at that distance from `next`. False if the input ends before it.
    bool has(std::size_t offset) {
        while (offset >= size() && !has_ended_) fetch();
        return offset < size();
    }

    [[nodiscard]] std::size_t size() const { return buffer_.size() - spent(); }

private:
    [[nodiscard]] std::size_t spent() const { return static_cast<std::size_t>(next - buffer_.data()); }

    /// The one POSIX call: fread() would wait for a whole block, which an interactor never sends. A FILE
    /// with no descriptor gives a byte at a time.
    std::size_t read(char* into, std::size_t capacity) const {
        if (file_ == nullptr) throw file_error("read", EBADF);
        if (fileno(file_) < 0) return std::fread(into, 1, 1, file_);
        for (;;) {
            const auto count = ::read(fileno(file_), into, static_cast<unsigned>(capacity));
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR) throw file_error("read", errno);
        }
    }

    [[gnu::noinline]] void fetch() {
        constexpr std::string_view mark = "\xef\xbb\xbf";
        std::string_view text;
        // Only what follows can tell whether these bytes are a mark, or the last Ctrl-Z.
        do {
            const std::size_t dropped = spent();
            next = buffer_.data();
            has_ended_ =
                !buffer_.refill(dropped, [this](char* into, std::size_t most) { return read(into, most); });
            next = buffer_.data();
            text = {next, size()};
        } while (!has_ended_ &&
                 (text.back() == '\x1a' || (is_first_ && text == mark.substr(0, text.size()))));
        if (!text.empty() && text.back() == '\x1a') buffer_.resize(text.size() - 1);
        if (is_first_ && text.substr(0, mark.size()) == mark) next += mark.size();
        is_first_ = false;
    }

    std::FILE* file_;
    ReadBuffer buffer_;
    bool is_first_ = true;
    bool has_ended_ = false;

public:
    /// The reader moves this on. Waiting for more may move the text, and this with it.
    const char* next = buffer_.data();
};

}  // namespace solverkit::detail
