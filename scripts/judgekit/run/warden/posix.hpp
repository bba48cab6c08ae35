#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

namespace warden {

template <typename Result>
Result checked(Result result, const char* what) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), what);
    return result;
}

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }

    void reset(int number = -1) {
        if (is_open()) ::close(number_);
        number_ = number;
    }

    void open(const std::string& path, int flags) {
        reset(checked(::open(path.c_str(), flags | O_CLOEXEC), path.c_str()));
    }

    /// What one read gives. It lasts until the next such call. At the end of the file, this closes.
    std::string_view read_some() {
        static std::array<char, 1 << 16> buffer;
        const ssize_t count = ::read(number_, buffer.data(), buffer.size());
        if (count > 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (count == 0 || (errno != EAGAIN && errno != EINTR)) reset();
        return {};
    }

    /// The name under which another process can open the same file or pipe.
    [[nodiscard]] std::string path() const {
        return "/proc/" + std::to_string(::getpid()) + "/fd/" + std::to_string(number_);
    }

private:
    int number_;
};

struct Pipe {
    Descriptor from, into;

    Pipe() {
        std::array<int, 2> ends{};
        checked(::pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
        from.reset(ends[0]);
        into.reset(ends[1]);
    }
};

inline int file_in_memory() { return checked(::memfd_create("run", MFD_CLOEXEC), "cannot keep the output"); }

[[noreturn]] inline void become(char* const* words) {
    ::execvp(words[0], words);
    throw std::system_error(errno, std::generic_category(), std::string("cannot run ") + words[0]);
}

inline void write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = checked(::write(file, bytes.data(), bytes.size()), "cannot keep the output");
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

}  // namespace warden
