#pragma once

#include <fcntl.h>
#include <grp.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <sstream>
#include <string>

#include "posix.hpp"
#include "processes.hpp"
#include "workspace.hpp"

// The two steps of a sandbox that bubblewrap does not take. ../sandbox.py puts them before and after it.
namespace warden {

inline constexpr uid_t nobody = 65534;

/// Gives that process's namespace each id that ours has, under the same number.
inline void map_ids(pid_t pid, const std::string& name) {
    std::istringstream ours(read_proc(::getpid(), name));
    std::ostringstream same;
    for (std::string first, outside, count; ours >> first >> outside >> count;)
        same << first << ' ' << first << ' ' << count << '\n';
    Descriptor map;
    map.open("/proc/" + std::to_string(pid) + '/' + name, O_WRONLY);
    checked(::write(map.get(), same.str().data(), same.str().size()), "cannot give up root's rights");
}

/// `warden add-nobody COMMAND...`, for root alone. The command gets a namespace of users in which root can
/// still reach what is to be shown, and can then become nobody. Nobody's processes are counted there apart.
[[noreturn]] inline void add_nobody(char* const* words) {
    Pipe unshared;
    // Only a process outside the namespace may give it more than one user.
    const pid_t outsider = checked(::fork(), "cannot start a process");
    if (outsider == 0) {
        unshared.into.reset();
        if (unshared.from.read_some().empty()) ::_exit(1);
        for (const char* name : {"uid_map", "gid_map"}) map_ids(::getppid(), name);
        ::_exit(0);
    }
    checked(::unshare(CLONE_NEWUSER), "cannot make a user namespace");
    write_all(unshared.into.get(), "!");
    int status = 0;
    if (::waitpid(outsider, &status, 0) < 0 || status != 0) ::_exit(1);
    become(words);
}

inline void give_up_root() {
    // A program may open /dev/stdout, and a pipe opens only for its maker.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        struct stat status {};
        if (::fstat(stream, &status) == 0 && S_ISFIFO(status.st_mode)) ::fchmod(stream, 0666);
    }
    checked(::setgroups(0, nullptr), "cannot give up root's groups");
    checked(::setresgid(nobody, nobody, nobody), "cannot give up root's group");
    checked(::setresuid(nobody, nobody, nobody), "cannot give up root's rights");
}

/// `warden enter TASKS COMMAND...` is the first thing to run in a sandbox. The command may have so many
/// processes and threads.
[[noreturn]] inline void enter(rlim_t tasks, char* const* words) {
    Workspace::hand_over();
    if (::geteuid() == 0) give_up_root();
    const rlimit few{tasks, tasks};
    ::setrlimit(RLIMIT_NPROC, &few);  // It fails only where the limit is lower already.
    rlimit size{};
    ::getrlimit(RLIMIT_FSIZE, &size);
    size.rlim_max = size.rlim_cur;
    ::setrlimit(RLIMIT_FSIZE, &size);
    ::umask(022);
    become(words);
}

}  // namespace warden
