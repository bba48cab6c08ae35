// Runs one command at a time for runner.py, measures it, and leaves nothing of it behind.
//
// A request on stdin is its size as 9 digits, then fields that each end in NUL: the four limits, the input's
// path, the folder to run in, and the command's words. The reply is a line of figures, then the end of
// stderr. Descriptors 3 to 6 are files in memory, which the kit opens through /proc: the output goes to the
// first. The end of stdin means that the kit has gone, however that came about, and the command is killed.
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <system_error>

#include "family.hpp"

namespace warden {
namespace {

constexpr int output_file = 3;
constexpr int sample_milliseconds = 20;
constexpr std::size_t kept_stderr_bytes = 4096;

volatile std::sig_atomic_t is_dismissed = 0;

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

    void reset(int number = -1) {
        if (number_ >= 0) ::close(number_);
        number_ = number;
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

void write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(static_cast<std::size_t>(
            checked(::write(file, bytes.data(), bytes.size()), "cannot keep the output")));
    }
}

bool read_all(std::string& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(STDIN_FILENO, &bytes[done], bytes.size() - done);
        if (count <= 0) return false;
        done += static_cast<std::size_t>(count);
    }
    return true;
}

void set_soft_limit(decltype(RLIMIT_STACK) resource, std::int64_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
    ::setrlimit(resource, &limit);
}

struct Request {
    double seconds;
    std::int64_t memory_bytes, stack_bytes, output_bytes;
    const char* input;
    const char* folder;  // Empty to stay where the kit is.
    std::vector<char*> command;
};

Request parse_request(std::string& text) {
    std::vector<char*> fields;
    for (std::size_t at = 0; at < text.size(); at += std::strlen(&text[at]) + 1) fields.push_back(&text[at]);
    fields.push_back(nullptr);
    return {std::atof(fields[0]),
            std::atoll(fields[1]),
            std::atoll(fields[2]),
            std::atoll(fields[3]),
            fields[4],
            fields[5],
            {fields.begin() + 6, fields.end()}};
}

class Execution {
public:
    Execution(const Request& request, Strangers& strangers) : request_(request), family_(strangers) {}

    std::string carry_out() {
        checked(::ftruncate(output_file, ::lseek(output_file, 0, SEEK_SET)), "cannot keep the output");
        const pid_t pid = start();
        watch(pid);
        const double wall_seconds = own_seconds();
        const int status = family_.end(pid);
        while (read_pipes(-1, 0)) continue;

        const int ending = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        std::string reply;
        for (const double figure : {family_.cpu_seconds(), wall_seconds})
            reply += std::to_string(figure) + ' ';
        for (const std::int64_t figure : {std::int64_t{ending}, family_.peak_bytes(), output_bytes_})
            reply += std::to_string(figure) + ' ';
        return reply + std::to_string(stderr_.size()) + '\n' + stderr_;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Linux carries a process's peak memory across exec, which is one reason why this program is small.
    pid_t start() {
        const Descriptor input(checked(::open(request_.input, O_RDONLY | O_CLOEXEC), request_.input));
        start_ = Clock::now();
        const pid_t pid = ::vfork();
        if (pid == 0) become_command(input.get());
        checked(pid, "cannot start a process");
        output_.into.reset();
        errors_.into.reset();
        return pid;
    }

    [[noreturn]] void become_command(int input) const {
        ::setsid();
        ::dup2(input, STDIN_FILENO);
        ::dup2(output_.into.get(), STDOUT_FILENO);
        ::dup2(errors_.into.get(), STDERR_FILENO);
        set_soft_limit(RLIMIT_STACK, request_.stack_bytes);
        const bool has_folder = *request_.folder != '\0';
        if (has_folder) set_soft_limit(RLIMIT_FSIZE, request_.output_bytes + 1);
        if (!has_folder || ::chdir(request_.folder) == 0)
            ::execvp(request_.command[0], request_.command.data());
        ::dprintf(STDERR_FILENO, "cannot run %s: %s\n", request_.command[0], std::strerror(errno));
        ::_exit(127);
    }

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }
    [[nodiscard]] double own_seconds() const { return std::max(seconds() - family_.waiting_seconds(), 0.0); }

    /// Returns when the command has ended or is past a limit.
    void watch(pid_t pid) {
        const Descriptor ended(
            static_cast<int>(checked(::syscall(SYS_pidfd_open, pid, 0), "cannot watch a process")));
        // A little grace tells a solution that is just too slow from one that never ends.
        const double deadline = request_.seconds * 1.1 + 0.1;
        double next_sample = sample_milliseconds / 1000.0;
        while (!has_ended_ && is_dismissed == 0 && output_bytes_ <= request_.output_bytes) {
            read_pipes(ended.get(), sample_milliseconds);
            if (seconds() < next_sample) continue;
            family_.sample();
            if (std::max(own_seconds(), family_.running_seconds()) > deadline ||
                family_.peak_bytes() > request_.memory_bytes)
                return;
            next_sample = seconds() + sample_milliseconds / 1000.0;
        }
        family_.sample_task(pid, pid);
    }

    /// Returns whether a pipe had anything.
    bool read_pipes(int ended, int milliseconds) {
        std::array<pollfd, 4> events{{{output_.from.get(), POLLIN, 0},
                                      {errors_.from.get(), POLLIN, 0},
                                      {ended, POLLIN, 0},
                                      {STDIN_FILENO, POLLIN, 0}}};
        ::poll(events.data(), events.size(), milliseconds);
        if (events[0].revents != 0) {
            const std::string_view bytes = read_some(output_.from);
            write_all(output_file, bytes);
            output_bytes_ += static_cast<std::int64_t>(bytes.size());
        }
        if (events[1].revents != 0) {
            stderr_ += read_some(errors_.from);
            // Only the end is kept, where a crash says why.
            stderr_.erase(0, stderr_.size() - std::min(stderr_.size(), kept_stderr_bytes));
        }
        has_ended_ = events[2].revents != 0;
        if (events[3].revents != 0) is_dismissed = 1;
        return (events[0].revents | events[1].revents) != 0;
    }

    static std::string_view read_some(Descriptor& pipe) {
        static std::array<char, 1 << 16> buffer;
        const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
        if (count <= 0) pipe.reset();
        return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

    const Request& request_;
    Family family_;
    Pipe output_, errors_;
    Clock::time_point start_;
    bool has_ended_ = false;
    std::int64_t output_bytes_ = 0;
    std::string stderr_;
};

/// A command starts with every signal at its default, whatever the kit inherited: exec resets only handlers.
void reset_signals() {
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    struct sigaction dismissal {};
    dismissal.sa_handler = [](int) { is_dismissed = 1; };
    for (const int number : {SIGTERM, SIGPIPE}) ::sigaction(number, &dismissal, nullptr);
}

void serve() {
    reset_signals();
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "cannot adopt orphans");
    for (int file = 0; file < 4; ++file)
        checked(::memfd_create("judge", MFD_CLOEXEC), "cannot make a file in memory");
    write_all(STDOUT_FILENO, "ready\n");
    Strangers strangers;
    for (std::string size(9, ' '); is_dismissed == 0 && read_all(size);) {
        std::string text(std::stoul(size), ' ');
        if (!read_all(text)) return;
        const std::string reply = Execution(parse_request(text), strangers).carry_out();
        if (is_dismissed == 0) write_all(STDOUT_FILENO, reply);
    }
}

}  // namespace
}  // namespace warden

int main() {
    try {
        warden::serve();
    } catch (const std::exception& error) {
        std::printf("error %s\n", error.what());
        return 1;
    }
}
