#pragma once

#include <cassert>
#include <cstdlib>
#include <exception>
#include <type_traits>

#include "digits.hpp"
#include "sink.hpp"

namespace solverkit {

struct FixedPoint {
    long double number;
    int decimals;
};

/// For `out << fixed(x, 6)`: so many digits after the point, rounded as printf rounds.
inline FixedPoint fixed(long double number, int decimals) {
    assert(decimals >= 0 && decimals <= 1000);
    return {number, decimals};
}

/// Buffered output. Any call may throw OutputError.
class Output {
public:
    /// What is written to a FILE is also flushed by exit() and by an exception that nothing catches, though
    /// neither runs a local's destructor.
    explicit Output(std::FILE* file = stdout) : file_(file), sink_(file_), older_(newest) {
        static const std::terminate_handler terminate = (std::atexit(finish_all), std::set_terminate([] {
                                                             finish_all();
                                                             terminate();
                                                         }));
        newest = this;
    }

    explicit Output(ByteSink& sink) : file_(nullptr), sink_(sink) {}
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    ~Output() {
        finish();
        Output** link = &newest;
        while (*link != nullptr && *link != this) link = &(*link)->older_;
        if (*link == this) *link = older_;
        delete[] buffer_;
    }

    template <typename T>
    Output& operator<<(const T& value) {
        static_assert(!std::is_floating_point_v<T>, "say how many decimals: out << fixed(x, 6)");
        if constexpr (std::is_same_v<T, char>) {
            *room_for(1) = value;
            ++next_;
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            put_text(value);
        } else if constexpr (!std::is_floating_point_v<T>) {
            put_integer(+value);
        }
        return *this;
    }

    Output& operator<<(FixedPoint value) {
        constexpr std::size_t longest = 6000;  // A long double has up to 4933 digits before its point.
        char* const text = room_for(longest);
        next_ = text + std::snprintf(text, longest, "%.*Lf", value.decimals, value.number);
        return *this;
    }

    [[gnu::noinline]] void flush() {
        const std::string_view pending(buffer_, capacity - room());
        next_ = buffer_;
        if (!pending.empty()) sink_.write(pending);
    }

private:
    static constexpr std::size_t capacity = 1 << 16;
    static inline Output* newest = nullptr;  // The head of a list of those that write to a FILE.

    static void finish_all() {
        for (Output* output = newest; output != nullptr; output = output->older_) output->finish();
    }

    /// Nobody is left to catch a failure here, so it ends the program.
    void finish() {
        try {
            flush();
        } catch (const OutputError& error) {
            std::fprintf(stderr, "%s\n", error.what());
            std::_Exit(1);
        }
    }

    [[nodiscard]] std::size_t room() const { return static_cast<std::size_t>(end_ - next_); }

    char* room_for(std::size_t bytes) {
        if (room() < bytes) flush();
        return next_;
    }

    void put_text(std::string_view text) {
        // Filling the buffer to the brim keeps every write a whole number of pages.
        while (text.size() > room()) {
            const std::size_t count = text.copy(next_, room());
            next_ += count;
            text.remove_prefix(count);
            flush();
        }
        next_ += text.copy(next_, text.size());
    }

    template <typename Integer>
    void put_integer(Integer number) {
        static_assert(Integer{1} / 2 == 0, "Output writes integers, text and fixed(x, 6)");
        char* text = room_for(48);
        const bool is_negative = number < Integer{};
        *text = '-';
        text += static_cast<int>(is_negative);
        if constexpr (sizeof(Integer) <= sizeof(detail::Word)) {
            const auto bits = static_cast<detail::Word>(number);
            next_ = detail::put_digits(text, is_negative ? -bits : bits);
        } else {
            // The least number has no opposite, so its last digit is set aside.
            const int sign = is_negative ? -1 : 1;
            const Integer high = number / 10 * static_cast<Integer>(sign);
            next_ = high == 0 ? text : detail::put_digits(text, high);
            *next_++ = static_cast<char>('0' + static_cast<int>(number % 10) * sign);
        }
    }

    StdioSink file_;
    ByteSink& sink_;
    Output* older_ = nullptr;
    char* buffer_ = new char[capacity];
    char* next_ = buffer_;
    char* end_ = buffer_ + capacity;
};

}  // namespace solverkit
