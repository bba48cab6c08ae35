#pragma once

#include <cassert>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "digits.hpp"

namespace solverkit {

/// Where an Output sends its bytes, if not to a FILE.
struct ByteSink {
    virtual ~ByteSink() = default;

    /// Writes all of it, or throws.
    virtual void write(std::string_view bytes) = 0;
};

/// For `out << fixed(x, 6)`: so many digits after the point, rounded as printf rounds.
inline std::string fixed(long double number, int decimals) {
    assert(decimals >= 0);
    std::string text(32, 0);
    for (std::size_t room = 0; room < text.size();) {  // It goes round again if the number was cut short.
        room = text.size();
        text.resize(
            static_cast<std::size_t>(std::snprintf(text.data(), room + 1, "%.*Lf", decimals, number)));
    }
    return text;
}

/// Buffered output. Any call may throw std::runtime_error.
class Output {
public:
    /// What is written to a FILE is also flushed by exit() and by an exception that nothing catches, though
    /// neither runs a local's destructor.
    explicit Output(std::FILE* file = stdout) : file_(file), older_(newest) {
        static const std::terminate_handler terminate = (std::atexit(finish_all), std::set_terminate([] {
                                                             finish_all();
                                                             terminate();
                                                         }));
        newest = this;
    }

    explicit Output(ByteSink& sink) : sink_(&sink) {}
    Output(const Output&) = delete;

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
            if (room() == 0) send(false);
            *next_++ = value;
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            put_text(value);
        } else {
            if (room() < 48) send(false);
            next_ = detail::put_integer(next_, +value);
        }
        return *this;
    }

    void flush() { send(true); }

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
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            std::_Exit(1);
        }
    }

    /// Where more is to follow, the FILE may keep a part of a page, which saves a system call.
    [[gnu::noinline]] void send(bool is_all) {
        const auto size = capacity - room();
        next_ = buffer_;
        if (size == 0) return;
        if (sink_ != nullptr) return sink_->write({buffer_, size});
        if (file_ == nullptr || std::fwrite(buffer_, 1, size, file_) < size ||
            (is_all && std::fflush(file_) != 0))
            throw std::runtime_error("cannot write the output: " + std::string(std::strerror(errno)));
    }

    [[nodiscard]] std::size_t room() const { return static_cast<std::size_t>(buffer_ + capacity - next_); }

    /// Filling the buffer to the brim keeps every write a whole number of pages.
    void put_text(std::string_view text) {
        for (; text.size() > room(); send(false)) {
            const auto count = text.copy(next_, room());
            next_ += count;
            text.remove_prefix(count);
        }
        next_ += text.copy(next_, text.size());
    }

    std::FILE* file_ = nullptr;
    ByteSink* sink_ = nullptr;
    Output* older_ = nullptr;
    char* buffer_ = new char[capacity];
    char* next_ = buffer_;
};

}  // namespace solverkit
