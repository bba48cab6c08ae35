#include "common/cli/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>

#include "common/io/errors.hpp"

namespace solverkit::cli {
namespace {

/// After a failed call: whether to repeat it. Waits first if another process left the file non-blocking.
bool should_retry(pollfd awaited) {
    if (errno != EAGAIN) return errno == EINTR;
    return ::poll(&awaited, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

File::File(const std::string& path) : descriptor_(::open(path.c_str(), O_RDONLY)), is_owned_(true) {
    if (descriptor_ < 0) throw file_error("open", errno);
}

File::~File() {
    if (is_owned_) ::close(descriptor_);
}

std::size_t File::read(char* into, std::size_t capacity) {
    for (;;) {
        const ssize_t count = ::read(descriptor_, into, capacity);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (!should_retry({descriptor_, POLLIN, 0})) throw file_error("read", errno);
    }
}

void File::write(std::string_view bytes) {
#ifdef F_SETPIPE_SZ
    // Through the usual pipe of 64 KiB, we and its reader take turns. Through a larger one, both work at
    // once.
    if (bytes.size() >= 64 << 10 && !std::exchange(has_written_much_, true))
        ::fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);
#endif
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (!should_retry({descriptor_, POLLOUT, 0})) {
            throw OutputError(errno);
        }
    }
}

bool File::is_terminal() const { return ::isatty(descriptor_) == 1; }

void turn_write_signals_into_errors() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace solverkit::cli
