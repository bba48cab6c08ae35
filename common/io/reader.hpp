#pragma once

#include <forward_list>

#include "stream.hpp"

namespace solverkit::detail {

/// Joining strings would be much slower to compile.
template <typename... Values>
[[noreturn, gnu::cold]] void throw_error(const char* format, Values... values) {
    std::array<char, 400> text{};
    std::snprintf(text.data(), text.size(), format, values...);
    throw std::runtime_error(text.data());
}

/// The bytes of one FILE, without a byte order mark or a last Ctrl-Z. All Inputs on the FILE share one
/// Reader.
class Reader {
public:
    long long line = 1;
    bool is_mid_line = false;
    /// The line on which at_end() has seen text. It spares the next call the same blank lines.
    long long line_with_text = 0;
    bool follows_line = false;  // Whether line() has been called since at_end(), as in a loop over lines.

    explicit Reader(std::FILE* file) : file_(file), unread_(file != nullptr ? unread_in(file) : Window()) {}

    static Reader& of(std::FILE* file) {
        static std::forward_list<Reader> readers;
        for (Reader& reader : readers) {
            if (reader.file_ != file) continue;
            // A FILE that is back at its start may be another file by now.
            if (file != nullptr && reader.buffered().empty() && std::ftell(file) == 0) reader = Reader(file);
            return reader;
        }
        return readers.emplace_front(file);
    }

    /// The bytes that can be had at once, which may be none.
    [[nodiscard]] std::string_view buffered() const {
        const std::ptrdiff_t size = unread_.size();
        return {*unread_.next, size > 0 && held_.empty() ? static_cast<std::size_t>(size) : 0};
    }

    /// The next bytes. It waits for the first of them, and gives none only at the end of input.
    std::string_view ahead() {
        const std::string_view bytes = buffered();
        // Only what follows the last byte can tell whether it is the last Ctrl-Z.
        return bytes.size() > 1 && !is_at_start_ ? std::string_view(bytes.data(), bytes.size() - 1) : peek();
    }

    void skip_buffered(std::size_t count) { unread_.advance(static_cast<std::ptrdiff_t>(count)); }

    /// Passes some of the bytes that ahead() has just given.
    void skip(std::size_t count) {
        if (count > buffered().size()) {
            get();
        } else if (count > 0) {
            skip_buffered(count);
        }
    }

    /// Makes these bytes the next ones again. C promises room for only one, so any that it refuses are held
    /// here.
    void put_back(std::string_view bytes) {
        for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
            if (!held_.empty() || std::ungetc(static_cast<unsigned char>(*byte), file_) == EOF)
                held_ += *byte;
        }
        note_place();
    }

    void note_place() { noted_ = place(); }

    /// Learns whether a line has been begun, since scanf() or cin may have read on from the noted place.
    void catch_up() {
        const Place now = place();
        const bool has_moved = std::exchange(noted_, now) != now;
        if (has_moved || now.first == nullptr) line_with_text = 0;
        if (!has_moved) return;
        // They stop at the start of a full buffer only where they have looked for the end of a token.
        is_mid_line = now.second != '\0' ? now.second != '\n' : !buffered().empty();
        held_.clear();
    }

private:
    /// A position in the buffer, and the byte before it, or 0 at the buffer's start.
    using Place = std::pair<const char*, char>;

    [[nodiscard]] Place place() const {
        const char* const next = *unread_.next;
        return {next, next != *unread_.start ? next[-1] : '\0'};
    }

    int get() {
        if (!held_.empty()) {
            const auto byte = static_cast<unsigned char>(held_.back());
            held_.pop_back();
            return byte;
        }
        while (file_ != nullptr) {
            const int byte = std::getc(file_);
            if (byte != EOF || std::ferror(file_) == 0) return byte;
            std::clearerr(file_);
            if (errno != EINTR) break;
        }
        throw_error("cannot read the input: %s", std::strerror(errno));
    }

    /// It waits for no byte after the first that differs.
    void skip_byte_order_mark() {
        std::string seen;
        for (const int wanted : {0xef, 0xbb, 0xbf}) {
            const int byte = get();
            if (byte != EOF) seen += static_cast<char>(byte);
            if (byte != wanted) return put_back(seen);
        }
    }

    [[gnu::noinline]] std::string_view peek() {
        // A FILE has no buffer until it is first read, so freopen() may have made it another file.
        if (unread_.next != &Window::no_buffer && *unread_.next == nullptr) is_at_start_ = true;
        if (file_ != nullptr) enlarge_buffer(file_);
        if (std::exchange(is_at_start_, false)) skip_byte_order_mark();
        const int byte = get();
        const int after = byte == '\x1a' ? get() : 0;
        if (byte == EOF || after == EOF) return {};
        peeked_ = {static_cast<char>(byte), static_cast<char>(after)};
        put_back({peeked_.data(), byte == '\x1a' ? 2U : 1U});
        return {peeked_.data(), 1};
    }

    std::FILE* file_;
    Window unread_;
    std::string held_;  // The last of them is the next byte.
    Place noted_{};
    std::array<char, 2> peeked_{};
    bool is_at_start_ = true;
};

}  // namespace solverkit::detail
