#pragma once

#include "stream.hpp"

namespace solverkit {
namespace detail {

/// Ends the program after a failed write, where nobody is left to catch an exception.
[[noreturn]] inline void exit_unwritten() {
    std::fprintf(stderr, "cannot write the output: %s\n", std::strerror(errno));
    std::_Exit(1);
}

/// Flushes stdout, which the program may have closed. Only errno then tells of a failure in fclose().
inline void finish_stdout() {
    const int last_error = errno;
    if (fileno(stdout) >= 0) {
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) exit_unwritten();
    } else if (last_error == ENOSPC || last_error == EFBIG || last_error == EIO) {
        errno = last_error;
        exit_unwritten();
    }
}

/// Flushes the files that are still open. A pointer to any other could no longer be used.
inline void finish_files() {
    finish_stdout();
    if (std::fflush(nullptr) != 0) exit_unwritten();
}

inline std::terminate_handler usual_terminate = nullptr;

/// Neither exit() nor an exception that nothing catches runs the destructor of a local Output.
inline void finish_files_at_any_end() {
    if (usual_terminate != nullptr) return;
    std::atexit(finish_files);
    usual_terminate = std::set_terminate([] {
        finish_files();
        usual_terminate();
    });
}

}  // namespace detail

/// Buffered output. Any call may throw std::runtime_error.
class Output : SolverkitStream {
public:
    explicit Output(std::FILE* file = stdout) : file_(file) {
        if (file != nullptr) room_ = detail::room_in(file);
        detail::finish_files_at_any_end();
    }

    Output(const Output&) = delete;

    virtual ~Output() {
        if (file_ != nullptr) file_ == stdout ? detail::finish_stdout() : detail::finish_files();
    }

    void write_text(std::string_view text) {
        const auto size = static_cast<std::ptrdiff_t>(text.size());
        if (size >= room_.size()) return overflow(text);
        const detail::Window room = room_;  // After a store of characters, a member would be loaded again.
        char* const first = *room.next;
        room.advance(size);
        std::char_traits<char>::copy(first, text.data(), text.size());
    }

    /// `put(first)` stores a short text, such as a number or two, and returns its end.
    template <typename Put>
    void write_short(Put put) {
        if (room_.size() < longest_short) return overflow_short(put);
        const detail::Window room = room_;
        char* const first = *room.next;
        room.advance(put(first) - first);
    }

    virtual void flush() {
        if (file_ != nullptr && std::fflush(file_) != 0) fail();
    }

protected:
    explicit Output(detail::Window room) : room_(room) {}

    /// Writes text for which the buffer may have no room.
    [[gnu::noinline]] virtual void overflow(std::string_view text) {
        if (file_ == nullptr) fail();
        detail::enlarge_buffer(file_);
        if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_) < text.size()) fail();
    }

private:
    static constexpr std::ptrdiff_t longest_short = 64;

    [[noreturn]] void fail() {
        if (file_ != nullptr) std::clearerr(file_);  // The exception reports it, so the destructor need not.
        throw std::runtime_error("cannot write the output: " + std::string(std::strerror(errno)));
    }

    template <typename Put>
    [[gnu::noinline]] void overflow_short(Put put) {
        std::array<char, longest_short> text{};
        overflow({text.data(), static_cast<std::size_t>(put(text.data()) - text.data())});
    }

    std::FILE* file_ = nullptr;
    detail::Window room_;
};

namespace detail {

template <typename T>
constexpr bool is_text = std::is_convertible_v<const T&, std::string_view>;

template <typename T>
constexpr bool is_written = is_text<T> || is_integer<T> || is_bit<T> ||
                            (std::is_enum_v<T> && std::is_convertible_v<T, int>);

}  // namespace detail

template <typename Out, typename T, std::enable_if_t<detail::is_written<T>, bool> = true>
detail::IfStream<Out, Output> operator<<(Out&& out, const T& value) {
    if constexpr (std::is_same_v<T, char>) {
        out.write_text({&value, 1});
    } else if constexpr (detail::is_text<T>) {
        out.write_text(value);
    } else {
        out.write_short([number = +value](char* text) { return detail::put_integer(text, number); });
    }
    return out;
}

}  // namespace solverkit
