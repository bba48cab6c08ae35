#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "digits.hpp"
#include "read_buffer.hpp"

namespace solverkit {

/// Checked tokens and lines. No read waits for more input than it needs, and each may throw
/// std::runtime_error.
class Input {
public:
    explicit Input(std::FILE* file = stdin) : file_(file) {}

    template <typename T>
    T read() {
        is_mid_line_ = true;
        if constexpr (std::is_same_v<T, char>) {
            skip_blanks();
            return take(1)[0];
        } else if constexpr (std::is_same_v<T, std::string>) {
            return T(token(T::npos));
        } else if constexpr (std::is_floating_point_v<T>) {
            return floating<T>();
        } else {
            return integer<T>();
        }
    }

    template <typename T>
    Input& operator>>(T& value) {
        value = read<T>();
        return *this;
    }

    template <typename T>
    Input& operator>>(std::vector<T>& values) {
        for (auto&& value : values) {
            T item = std::move(value);  // A vector of bool has no references to give.
            *this >> item;
            value = std::move(item);
        }
        return *this;
    }

    /// The rest of the line, without its end. After a line's last token, the next line.
    std::string line() {
        require_more();
        std::size_t length = 0;
        // The search passes all that has arrived, and has() then waits for more.
        while (has(length) && rest_[length] != '\n') {
            const auto end = rest_.find('\n', length);
            length = end < rest_.size() ? end : rest_.size();
        }
        std::string text(take(length));
        if (has(0)) take(1);
        ++line_;
        const bool is_spent = is_mid_line_ && text.find_first_not_of(" \t\r") == std::string::npos;
        is_mid_line_ = false;
        if (!text.empty() && text.back() == '\r') text.pop_back();
        return is_spent ? line() : std::move(text);
    }

    /// Whether only blanks are left. They stay, since line() may want them.
    bool at_end() {
        if (line_ < line_with_text_) return false;
        auto line = line_;
        for (std::size_t at = 0; has(at); ++at) {
            if (!is_space(rest_[at])) {
                line_with_text_ = line;
                return false;
            }
            if (rest_[at] == '\n') ++line;
        }
        return true;
    }

    /// Throws the usual error, about the line that was read last.
    [[noreturn, gnu::cold]] void refuse(std::string_view found, const char* expected) const {
        std::string shown(found.substr(0, 50));
        for (char& c : shown) c = c >= ' ' && c <= '~' ? c : '?';  // Nothing may drive a terminal.
        fail("line %lld: found '%s%s', expected %s", is_mid_line_ ? line_ : line_ - 1, shown.data(),
             found.size() > 50 ? "..." : "", expected);
    }

private:
    static constexpr std::size_t longest_number = 10'000;

    /// Joining strings would be much slower to compile.
    template <typename... Values>
    [[noreturn, gnu::cold]] static void fail(const char* format, Values... values) {
        std::array<char, 200> text{};
        std::snprintf(text.data(), text.size(), format, values...);
        throw std::runtime_error(text.data());
    }

    static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

    /// Waits until the rest has a byte at that offset. False if the input ends before it.
    bool has(std::size_t offset) {
        while (offset >= rest_.size() && !has_ended_) fetch();
        return offset < rest_.size();
    }

    /// The one POSIX call: fread() would wait for a whole block, which an interactor never sends. So that
    /// serves only a FILE with no descriptor, a byte at a time.
    std::size_t read_some(char* into, std::size_t most) {
        while (file_ != nullptr) {
            if (fileno(file_) < 0) return std::fread(into, 1, 1, file_);
            const auto count = ::read(fileno(file_), into, static_cast<unsigned>(most));
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR) break;
        }
        fail("cannot read the input: %s", std::strerror(errno));
    }

    [[gnu::noinline]] void fetch() {
        const std::string_view mark = "\xef\xbb\xbf";
        // Only what follows can tell whether some bytes are a byte order mark, or the last Ctrl-Z.
        do {
            const auto kept = rest_.size();
            rest_ = buffer_.refill(rest_, [&](char* into, auto most) { return read_some(into, most); });
            has_ended_ = rest_.size() == kept;
        } while (!has_ended_ && (rest_.back() == '\x1a' || (is_first_ && mark.find(rest_) == 0)));
        if (!rest_.empty() && rest_.back() == '\x1a') rest_.remove_suffix(1);
        if (is_first_ && rest_.substr(0, 3) == mark) take(3);
        is_first_ = false;
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken(rest_.data(), length);
        rest_.remove_prefix(length);
        return taken;
    }

    void require_more() {
        if (!has(0)) fail("line %lld: found the end of input", line_);
    }

    void skip_blanks() {
        while (has(0) && is_space(rest_[0])) line_ += static_cast<int>(take(1)[0] == '\n');
        require_more();
    }

    /// Valid until the next read.
    std::string_view token(std::size_t longest = longest_number) {
        skip_blanks();
        std::size_t length = 0;
        while (has(length) && !is_space(rest_[length])) {
            if (++length > longest) refuse(rest_, "a number");
        }
        return take(length);
    }

    template <typename T, typename Wide>
    static bool holds(Wide number) {
        const auto narrow = static_cast<T>(number);
        return static_cast<Wide>(narrow) == number && (narrow > T{}) == (number > 0);
    }

    /// The quick way, for a good number below 2^63 that has arrived whole.
    template <typename T>
    T integer() {
        const char* next = rest_.data();
        auto line = line_;
        while (is_space(*next)) line += static_cast<int>(*next++ == '\n');
        const int minus = static_cast<int>(*next == '-');
        const char* const first = next + minus;
        const auto magnitude = static_cast<long long>(detail::take_digits(next));
        if (next == first || next - first > 19 || !is_space(*next) || magnitude < 0) return any_integer<T>();
        const auto number = magnitude * (1 - 2 * minus);  // A branch on the sign could not be predicted.
        if (!holds<T>(number)) return any_integer<T>();
        take(static_cast<std::size_t>(next - rest_.data()));
        line_ = line;
        return static_cast<T>(number);
    }

    template <typename T>
    [[gnu::noinline]] T any_integer() {
        const auto text = token();
        const bool has_sign = text.size() > 1 && (text[0] == '-' || text[0] == '+');
        auto number = +T{};
        for (const char c : text.substr(has_sign ? 1 : 0)) {
            if (c < '0' || c > '9') refuse(text, "an integer");
            if (__builtin_mul_overflow(number, decltype(number){10}, &number) ||
                __builtin_add_overflow(number, text[0] == '-' ? '0' - c : c - '0', &number) ||
                !holds<T>(number))
                refuse(text, "an integer that its type can hold");
        }
        return static_cast<T>(number);
    }

    template <typename T>
    T floating() {
        T number{};
        const std::string text(token());
        char* end = nullptr;
        errno = 0;
        if constexpr (std::is_same_v<T, float>) number = std::strtof(text.data(), &end);
        if constexpr (std::is_same_v<T, double>) number = std::strtod(text.data(), &end);
        if constexpr (std::is_same_v<T, long double>) number = std::strtold(text.data(), &end);
        if (*end != 0 || text.find_first_not_of("0123456789+-.eE") < text.size()) refuse(text, "a number");
        // Only zero and infinity are their own doubles. A tiny number that merely loses digits is kept.
        if (errno == ERANGE && number + number == number) refuse(text, "a number that its type can hold");
        return number;
    }

    std::FILE* file_;
    detail::ReadBuffer buffer_;
    // NOLINTNEXTLINE(bugprone-string-constructor): it is empty, but a word of zeros must follow it
    std::string_view rest_{"\0\0\0\0\0\0\0", 0};
    long long line_ = 1;
    long long line_with_text_ = 0;  // As far as at_end() has looked, so that it passes a blank line once.
    bool is_mid_line_ = false;
    bool is_first_ = true;
    bool has_ended_ = false;
};

}  // namespace solverkit
