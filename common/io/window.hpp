#pragma once

#include <array>
#include <cstdio>

#if defined(__GLIBC__) && !defined(__UCLIBC__) && !defined(SOLVERKIT_PLAIN_STDIO)
#define SOLVERKIT_GLIBC_STDIO
#include <stdio_ext.h>
#include <unistd.h>
#elif defined(_UCRT)
extern "C" _CRTIMP int _get_stream_buffer_pointers(FILE*, char***, char***, int**);  // Old MinGW lacks it.
#endif

// All that depends on the C library is here. Input and Output have no buffer of their own. They work in the
// FILE's, as getc() and putc() do, and so they mix with scanf() and printf(). Where that buffer is hidden,
// each window is empty, and they call getc() and fwrite() instead. SOLVERKIT_PLAIN_STDIO tests that way.
namespace solverkit::detail {

/// The part of a buffer that is still to be read, or still to be filled. It points at its owner's pointers.
struct Window {
#ifdef _WIN32
    using End = int;  // Windows counts the bytes that are left.
    [[nodiscard]] std::ptrdiff_t size() const { return *end; }
    void move(char* first, std::ptrdiff_t bytes) const { *next = first, *end = static_cast<int>(bytes); }
    void advance(std::ptrdiff_t bytes) const { move(*next + bytes, size() - bytes); }
#else
    using End = char*;
    [[nodiscard]] std::ptrdiff_t size() const { return *end - *next; }
    void move(char* first, std::ptrdiff_t bytes) const { *next = first, *end = first + bytes; }
    void advance(std::ptrdiff_t bytes) const { *next += bytes; }
#endif

    static inline char* no_buffer = nullptr;
    static inline End no_end{};

    char** start = &no_buffer;
    char** next = &no_buffer;
    End* end = &no_end;
};

#ifdef SOLVERKIT_GLIBC_STDIO
inline Window unread_in(std::FILE* file) {
    return {&file->_IO_read_base, &file->_IO_read_ptr, &file->_IO_read_end};
}

inline Window room_in(std::FILE* file) {
    return {&file->_IO_write_base, &file->_IO_write_ptr, &file->_IO_write_end};
}

/// Gives stdin or stdout 64 KB in place of the usual 4, unless it is in use or goes by lines.
inline void enlarge_buffer(std::FILE* file) {
    static std::array<std::array<char, 1 << 16>, 2> buffers;
    if (__fbufsize(file) != 0 || __flbf(file) != 0 || (file != stdin && file != stdout)) return;
    if (isatty(fileno(file)) == 0) std::setvbuf(file, buffers[file == stdin ? 0 : 1].data(), _IOFBF, 1 << 16);
}
#else
inline Window unread_in([[maybe_unused]] std::FILE* file) {
    Window window;
#ifdef _UCRT
    _get_stream_buffer_pointers(file, &window.start, &window.next, &window.end);
#elif defined(_WIN32)
    window = {&file->_base, &file->_ptr, &file->_cnt};
#endif
    return window;
}

inline Window room_in(std::FILE* file) { return unread_in(file); }
inline void enlarge_buffer(std::FILE* /*file*/) {}
#endif

}  // namespace solverkit::detail
