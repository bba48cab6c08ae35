#pragma once

#include <clocale>

#include "reader.hpp"

namespace solverkit {

/// Checked tokens and lines. No read waits for more input than it needs, and each may throw
/// std::runtime_error.
class Input : SolverkitStream {
public:
    explicit Input(std::FILE* file = stdin) : reader_(detail::Reader::of(file)) {}

    template <typename T>
    T read() {
        if constexpr (std::is_same_v<T, char>) {
            const char c = skip_blanks()[0];
            reader_.skip(1);
            return c;
        } else if constexpr (std::is_same_v<T, std::string>) {
            return token(T::npos);
        } else if constexpr (std::is_floating_point_v<T>) {
            return floating<T>();
        } else if constexpr (detail::is_integer<T>) {
            return integer<T>();
        } else {
            T value{};
            *this >> value;
            return value;
        }
    }

    /// The rest of the line, without its end. After a line's last token, the next line.
    std::string line() {
        reader_.catch_up();
        require_more();
        std::string text = take_until([](std::string_view bytes) { return bytes.find('\n'); });
        if (!reader_.ahead().empty()) reader_.skip(1);
        ++reader_.line;
        reader_.follows_line = true;
        reader_.note_place();
        const bool was_mid_line = std::exchange(reader_.is_mid_line, false);
        if (was_mid_line && text.find_first_not_of(" \t\r") == std::string::npos) return line();
        if (!text.empty() && text.back() == '\r') text.pop_back();
        return text;
    }

    /// Whether only blanks are left. They stay, since line() may want them.
    bool at_end() {
        reader_.catch_up();
        if (std::exchange(reader_.follows_line, false) && reader_.line < reader_.line_with_text) return false;
        std::string passed;
        long long line = reader_.line;
        for (std::string_view bytes; !(bytes = reader_.ahead()).empty(); reader_.skip(bytes.size())) {
            if (count_blanks(bytes, line) < bytes.size()) {
                reader_.put_back(passed);
                reader_.line_with_text = line;
                return false;
            }
            passed += bytes;
        }
        reader_.put_back(passed);
        return true;
    }

    /// Throws the usual error, about the line that was read last.
    [[noreturn, gnu::cold]] void refuse(std::string_view found, std::string_view expected) const {
        std::string shown(found.substr(0, 50));
        for (char& c : shown) c = c >= ' ' && c <= '~' ? c : '?';  // Nothing may drive a terminal.
        detail::throw_error("line %lld: found '%s%s', expected %s",
                            reader_.line - (reader_.is_mid_line ? 0 : 1), shown.data(),
                            found.size() > 50 ? "..." : "", std::string(expected).data());
    }

    template <typename T = void>
    explicit operator bool() const {
        static_assert(detail::never<T>,
                      "a read that fails throws, so write: while (!in.at_end()) { in >> x; }");
        return true;
    }

private:
    static constexpr std::size_t longest_number = 10'000;

    static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

    /// Counts the blanks at the start of the bytes, and adds the line ends among them to `line`.
    static std::size_t count_blanks(std::string_view bytes, long long& line) {
        std::size_t count = 0;
        while (count < bytes.size() && is_space(bytes[count]))
            line += static_cast<int>(bytes[count++] == '\n');
        return count;
    }

    std::string_view require_more() {
        const std::string_view bytes = reader_.ahead();
        if (bytes.empty()) detail::throw_error("line %lld: found the end of input", reader_.line);
        return bytes;
    }

    /// Gives the first bytes of the next token.
    std::string_view skip_blanks() {
        reader_.is_mid_line = true;
        reader_.line_with_text = 0;
        for (;;) {
            const std::string_view bytes = require_more();
            const std::size_t count = count_blanks(bytes, reader_.line);
            reader_.skip(count);
            if (count < bytes.size()) return bytes.substr(count);
        }
    }

    /// Takes bytes until `find_end(bytes)` gives a place among them, or until it has too many.
    template <typename FindEnd>
    std::string take_until(const FindEnd& find_end, std::size_t most = std::string::npos) {
        std::string text;
        for (std::string_view bytes; text.size() <= most && !(bytes = reader_.ahead()).empty();) {
            const std::string_view part = bytes.substr(0, find_end(bytes));
            text += part;
            reader_.skip(part.size());
            if (part.size() < bytes.size()) break;
        }
        return text;
    }

    std::string token(std::size_t longest = longest_number) {
        skip_blanks();
        const auto find_blank = [](std::string_view bytes) {
            std::size_t length = 0;
            while (length < bytes.size() && !is_space(bytes[length])) ++length;
            return length;
        };
        std::string text = take_until(find_blank, longest);
        if (text.size() > longest) refuse(text, "a number");
        return text;
    }

    template <typename T, typename Wide>
    static bool holds(Wide number) {
        const auto narrow = static_cast<T>(number);
        return static_cast<Wide>(narrow) == number && (narrow > T{}) == (number > 0);
    }

    /// The quick way, for a good number below 2^63 that lies well inside the buffer.
    template <typename T>
    T integer() {
        constexpr std::size_t reach = 32;  // take_digits() and the test after it look no further.
        const std::string_view bytes = reader_.buffered();
        if (bytes.size() <= reach) return any_integer<T>();
        long long line = reader_.line;
        const char* next = bytes.data() + count_blanks({bytes.data(), bytes.size() - reach}, line);
        const int minus = static_cast<int>(*next == '-');
        const char* const first = next + minus;
        const auto magnitude = static_cast<long long>(detail::take_digits(next));
        if (next == first || next - first > 19 || !is_space(*next) || magnitude < 0) return any_integer<T>();
        const auto number = magnitude * (1 - 2 * minus);  // A branch on the sign could not be predicted.
        if (!holds<T>(number)) return any_integer<T>();
        reader_.skip_buffered(static_cast<std::size_t>(next - bytes.data()));
        reader_.line = line;
        reader_.is_mid_line = true;
        return static_cast<T>(number);
    }

    template <typename T>
    [[gnu::noinline]] T any_integer() {
        const std::string text = token();
        const bool has_sign = text.size() > 1 && (text[0] == '-' || text[0] == '+');
        auto number = +T{};
        for (const char c : std::string_view(text).substr(has_sign ? 1 : 0)) {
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
        const std::string text = token();
        std::string local = text;  // strtod() wants the locale's point.
        if (const auto point = text.find('.'); point < text.size())
            local.replace(point, 1, std::localeconv()->decimal_point);
        T number{};
        char* end = nullptr;
        errno = 0;
        if constexpr (std::is_same_v<T, float>) number = std::strtof(local.data(), &end);
        if constexpr (std::is_same_v<T, double>) number = std::strtod(local.data(), &end);
        if constexpr (std::is_same_v<T, long double>) number = std::strtold(local.data(), &end);
        if (*end != 0 || text.find_first_not_of("0123456789+-.eE") < text.size()) refuse(text, "a number");
        // Only zero and infinity are their own doubles. A tiny number that merely loses digits is kept.
        if (errno == ERANGE && number + number == number) refuse(text, "a number that its type can hold");
        return number;
    }

    detail::Reader& reader_;
};

template <typename In, typename Target>
detail::IfStream<In, Input> operator>>(In&& in, Target&& value) {
    using T = std::remove_reference_t<Target>;
    if constexpr (detail::is_integer<T> || std::is_floating_point_v<T> || std::is_same_v<T, std::string>) {
        value = in.template read<T>();
    } else if constexpr (detail::is_bit<T>) {
        value = in.template read<bool>();
    } else {
        static_assert(detail::never<T>,
                      "Input does not know this type T: define Input& operator>>(Input& in, T& value)");
    }
    return in;
}

}  // namespace solverkit
