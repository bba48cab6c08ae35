#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "digits.hpp"
#include "file_text.hpp"

namespace solverkit {

/// Checked tokens and lines. Every read may throw InputError, and none waits for more input than it needs.
class Input {
public:
    explicit Input(std::FILE* file = stdin) : text_(file) {}

    template <typename T>
    T read() {
        is_within_line_ = true;
        if constexpr (std::is_same_v<T, char>) {
            start_token("a character");
            return *text_.next++;
        } else if constexpr (std::is_same_v<T, std::string>) {
            return T(token("a word", std::string::npos));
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
            if constexpr (std::is_same_v<T, bool>) {
                value = read<bool>();
            } else {
                *this >> value;
            }
        }
        return *this;
    }

    /// The rest of the line, without its end. After a line's last token, the next line.
    std::string line() {
        const bool follows_a_token = is_within_line_;
        is_within_line_ = false;
        if (!text_.has(0)) refuse("the end of input", "a line", line_);
        std::size_t length = 0;
        while (text_.has(length) && text_.next[length] != '\n') {
            const std::size_t end = std::string_view(text_.next, text_.size()).find('\n', length);
            length = end == std::string::npos ? text_.size() : end;
        }
        std::string text(text_.next, length);
        text_.next += text_.has(length) ? length + 1 : length;
        ++line_;
        if (follows_a_token && text.find_first_not_of(" \t\r\v\f") == std::string::npos) return line();
        if (!text.empty() && text.back() == '\r') text.pop_back();
        return text;
    }

    /// Whether only blanks are left. They stay, since line() may want them.
    bool at_end() {
        std::int64_t line = line_;
        if (line < line_with_text_) return false;
        std::size_t blanks = 0;
        for (; text_.has(blanks) && is_space(text_.next[blanks]); ++blanks)
            line += ends_line(text_.next[blanks]);
        if (!text_.has(blanks)) return true;
        line_with_text_ = line;
        return false;
    }

    /// Of the next byte, from 1.
    [[nodiscard]] std::int64_t line_number() const { return line_; }

    /// Throws the usual error, for a check of the caller's own.
    [[noreturn, gnu::cold]] static void refuse(const std::string& found, const std::string& expected,
                                               std::int64_t line) {
        throw InputError({line, 1},
                         "line " + std::to_string(line) + ": found " + found + ", expected " + expected);
    }

private:
    static constexpr std::size_t longest_number = 10'000;

    static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
    static int ends_line(char c) { return static_cast<int>(c == '\n'); }

    void start_token(const char* expected) {
        for (; text_.has(0) && is_space(*text_.next); ++text_.next) line_ += ends_line(*text_.next);
        if (!text_.has(0)) refuse("the end of input", expected, line_);
    }

    /// Valid until the next read.
    std::string_view token(const char* expected, std::size_t longest) {
        start_token(expected);
        std::size_t length = 0;
        while (length <= longest && text_.has(length) && !is_space(text_.next[length])) ++length;
        const std::string_view token(text_.next, length);
        text_.next += length;
        if (length > longest) refuse_token(token, expected);
        return token;
    }

    /// The token is cut short, and shown so that it cannot drive a terminal.
    [[noreturn, gnu::cold]] void refuse_token(std::string_view token, const char* expected) const {
        std::string found = "'";
        for (const char c : token.substr(0, 50)) found += c > ' ' && c <= '~' ? c : '?';
        refuse(found + (token.size() > 50 ? "...'" : "'"), expected, line_);
    }

    /// The quick way, for a good number of up to 19 digits that has arrived whole.
    template <typename T>
    T integer() {
        const char* next = text_.next;
        for (; is_space(*next); ++next) line_ += ends_line(*next);
        text_.next = next;
        const bool is_negative = *next == '-';
        const char* const first = next += static_cast<int>(is_negative);
        const auto magnitude = static_cast<std::int64_t>(detail::take_digits(next));
        if (next == first || !is_space(*next) || magnitude < 0) return any_integer<T>();
        const std::int64_t number = is_negative ? -magnitude : magnitude;
        if (!holds<T>(number)) return any_integer<T>();
        text_.next = next;
        return static_cast<T>(number);
    }

    template <typename T, typename Wide>
    static bool holds(Wide number) {
        const auto narrow = static_cast<T>(number);
        return static_cast<Wide>(narrow) == number && (narrow > T{}) == (number > 0);
    }

    template <typename T>
    [[gnu::noinline]] T any_integer() {
        const std::string_view whole = token("an integer", longest_number);
        const std::string_view digits = whole.substr(whole[0] == '-' || whole[0] == '+' ? 1 : 0);
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
            refuse_token(whole, "an integer");
        auto number = +T{};
        for (const char digit : digits) {
            if (__builtin_mul_overflow(number, decltype(number){10}, &number) ||
                __builtin_add_overflow(number, whole[0] == '-' ? '0' - digit : digit - '0', &number) ||
                !holds<T>(number))
                refuse_token(whole, "an integer that its type can hold");
        }
        return static_cast<T>(number);
    }

    template <typename T>
    T floating() {
        const std::string text(token("a number", longest_number));
        char* end = nullptr;
        errno = 0;
        T number = 0;
        if constexpr (std::is_same_v<T, float>) number = std::strtof(text.c_str(), &end);
        if constexpr (std::is_same_v<T, double>) number = std::strtod(text.c_str(), &end);
        if constexpr (std::is_same_v<T, long double>) number = std::strtold(text.c_str(), &end);
        if (*end != '\0' || text.find_first_not_of("0123456789+-.eE") != std::string::npos)
            refuse_token(text, "a number");
        // Only zero and infinity are their own doubles. A tiny number that merely loses digits is kept.
        if (errno == ERANGE && number + number == number)
            refuse_token(text, "a number that its type can hold");
        return number;
    }

    detail::FileText text_;
    std::int64_t line_ = 1;
    std::int64_t line_with_text_ = 0;  // As far as at_end() has looked, so that it passes a blank line once.
    bool is_within_line_ = false;
};

}  // namespace solverkit
