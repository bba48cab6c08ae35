#pragma once

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "posix.hpp"

// `warden trace COMMAND...` runs the command, and notes each path that it or a descendant looks at. That is
// how the cache knows what a thing was made from. ../trace.py reads the notes.
namespace warden {

inline constexpr int notes_descriptor = 4;

#if defined(__x86_64__)
inline constexpr std::uint32_t our_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
inline constexpr std::uint32_t our_architecture = AUDIT_ARCH_AARCH64;
#else
inline constexpr std::uint32_t our_architecture = 0;  // Nothing is traced, so nothing is kept.
#endif

/// A system call that looks at the file system.
struct PathCall {
    enum Kind : std::uint8_t { at_a_path, from_a_folder, listing, working_folder, unseen };

    std::uint32_t number;
    Kind kind;
    // The call reads nothing if this argument has one of these flags.
    std::uint32_t flags_argument = 0;
    std::uint32_t idle_flags = 0;
};

inline std::vector<PathCall> path_calls() {
    // These have one number on every architecture. Old headers lack them.
    constexpr std::uint32_t io_uring_setup = 425;
    constexpr std::uint32_t openat2 = 437;
    constexpr std::uint32_t faccessat2 = 439;
    std::vector<PathCall> all{{SYS_openat, PathCall::from_a_folder, 2, O_WRONLY | O_TRUNC},
                              {SYS_newfstatat, PathCall::from_a_folder, 3, AT_EMPTY_PATH},
                              {SYS_statx, PathCall::from_a_folder, 2, AT_EMPTY_PATH},
                              {openat2, PathCall::from_a_folder},
                              {SYS_faccessat, PathCall::from_a_folder},
                              {faccessat2, PathCall::from_a_folder},
                              {SYS_readlinkat, PathCall::from_a_folder},
                              {SYS_execveat, PathCall::from_a_folder},
                              {SYS_execve, PathCall::at_a_path},
                              {SYS_chdir, PathCall::at_a_path},
                              {SYS_getdents64, PathCall::listing},
                              {SYS_getcwd, PathCall::working_folder},
                              // Through a ring a program opens files with no system call.
                              {io_uring_setup, PathCall::unseen}};
#ifdef SYS_open
    all.insert(all.end(), {{SYS_open, PathCall::at_a_path, 1, O_WRONLY | O_TRUNC},
                           {SYS_stat, PathCall::at_a_path},
                           {SYS_lstat, PathCall::at_a_path},
                           {SYS_access, PathCall::at_a_path},
                           {SYS_readlink, PathCall::at_a_path},
                           {SYS_getdents, PathCall::listing}});
#endif
    return all;
}

/// From now on each such call stops this process for its tracer, which is told the kind. All else runs at
/// speed.
inline void stop_at_each_path_call() {
    const auto load = [](std::size_t offset) {
        return sock_filter{BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
    };
    const auto answer = [](std::uint32_t action) { return sock_filter{BPF_RET | BPF_K, 0, 0, action}; };
    std::vector<sock_filter> program{load(offsetof(seccomp_data, arch)),
                                     {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, our_architecture},
                                     answer(SECCOMP_RET_TRACE),
                                     load(offsetof(seccomp_data, nr))};
    for (const PathCall& call : path_calls()) {
        program.insert(program.end(),
                       {{BPF_JMP | BPF_JEQ | BPF_K, 0, 4, call.number},
                        load(offsetof(seccomp_data, args) + call.flags_argument * sizeof(std::uint64_t)),
                        {BPF_JMP | BPF_JSET | BPF_K, 1, 0, call.idle_flags},
                        answer(SECCOMP_RET_TRACE | call.kind),
                        answer(SECCOMP_RET_ALLOW)});
    }
    program.push_back(answer(SECCOMP_RET_ALLOW));
    const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

/// Each note is a mark, a path and a NUL. The marks are `+` there, `-` not there, `L` listed, `W` the working
/// folder was asked for, and `?` something is not known. A path is relative if it was given so.
class PathLog {
public:
    void note_the_call_of(pid_t thread) {
        __ptrace_syscall_info call{};
        const bool is_known = ::ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call) > 0;
        if (!is_known && errno == ESRCH) return;  // It was killed before it could look.
        if (!is_known || call.arch != our_architecture || call.seccomp.ret_data == PathCall::unseen)
            return note('?');

        const auto descriptor = static_cast<int>(call.seccomp.args[0]);
        if (call.seccomp.ret_data == PathCall::listing) return note('L', folder_of(thread, descriptor));
        if (call.seccomp.ret_data == PathCall::working_folder) return note('W');
        if (call.seccomp.ret_data == PathCall::at_a_path)
            return note_path(thread, AT_FDCWD, call.seccomp.args[0]);
        note_path(thread, descriptor, call.seccomp.args[1]);
    }

private:
    static constexpr std::size_t most_notes = 50'000;

    void note_path(pid_t thread, int folder, std::uint64_t address) {
        std::array<char, PATH_MAX + 1> text{};
        const iovec ours{text.data(), PATH_MAX};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address in the other process.
        const iovec theirs{reinterpret_cast<void*>(address), PATH_MAX};
        if (::process_vm_readv(thread, &ours, 1, &theirs, 1, 0) < 0) {
            if (errno != EFAULT && errno != ESRCH) note('?');
            return;
        }
        std::string path = text.data();
        if (path.empty()) return;
        if (path[0] != '/') path = folder_of(thread, folder) + '/' + path;
        if (noted_.count('+' + path) + noted_.count('-' + path) == 0)
            note(::access(path.c_str(), F_OK) == 0 ? '+' : '-', path);
    }

    [[nodiscard]] std::string folder_of(pid_t thread, int descriptor) const {
        const std::string link = descriptor == AT_FDCWD ? "cwd" : "fd/" + std::to_string(descriptor);
        const std::string folder = target_of("/proc/" + std::to_string(thread) + '/' + link);
        return folder == home_ ? "." : folder;
    }

    static std::string target_of(const std::string& link) {
        std::array<char, PATH_MAX + 1> text{};
        return ::readlink(link.c_str(), text.data(), PATH_MAX) > 0 ? text.data() : "";
    }

    void note(char mark, const std::string& path = "") {
        if (noted_.size() > most_notes || !noted_.insert(mark + path).second) return;
        write_all(notes_descriptor, (noted_.size() > most_notes ? "?" : mark + path) + '\0');
    }

    std::string home_ = target_of("/proc/self/cwd");
    std::set<std::string> noted_;
};

/// Returns the first process's status, as wait() gives it.
inline int follow(pid_t first) {
    PathLog log;
    while (true) {
        int status = 0;
        const pid_t thread = checked(::waitpid(-1, &status, __WALL), "cannot follow a process");
        if (!WIFSTOPPED(status) && thread == first) return status;
        if (!WIFSTOPPED(status)) continue;

        const int event = status >> 16;
        if (event == PTRACE_EVENT_SECCOMP) log.note_the_call_of(thread);
        const bool has_stopped_itself = event == PTRACE_EVENT_STOP && WSTOPSIG(status) != SIGTRAP;
        const long signal_to_pass_on = event == 0 ? WSTOPSIG(status) : 0;
        ::ptrace(has_stopped_itself ? PTRACE_LISTEN : PTRACE_CONT, thread, nullptr, signal_to_pass_on);
    }
}

/// Ends as the command ends. Where tracing is not allowed, the command runs all the same, with no notes.
inline int trace(char* const* words) {
    ::fcntl(notes_descriptor, F_SETFD, FD_CLOEXEC);
    Pipe go_ahead;
    const pid_t child = checked(::fork(), "cannot start a process");
    if (child == 0) {
        go_ahead.into.reset();
        if (!go_ahead.from.read_some().empty()) stop_at_each_path_call();
        become(words);
    }
    ::close(STDOUT_FILENO);  // Or a reader would not see the command close it.
    sigset_t signals;
    ::sigfillset(&signals);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
    constexpr long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                             PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL;
    if (our_architecture != 0 && ::ptrace(PTRACE_SEIZE, child, nullptr, options) == 0)
        write_all(go_ahead.into.get(), "!");
    go_ahead.into.reset();

    const int status = follow(child);
    if (WIFSIGNALED(status)) {
        ::sigdelset(&signals, WTERMSIG(status));
        ::sigprocmask(SIG_SETMASK, &signals, nullptr);
        ::raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

}  // namespace warden
