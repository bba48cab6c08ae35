#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <utility>
#include <vector>

#include "processes.hpp"

namespace warden {

/// The processes of one run: what they use together, and their end.
class ProcessTree {
public:
    explicit ProcessTree(ProcessFinder& finder) : finder_(finder) {}
    ProcessTree(const ProcessTree&) = delete;
    ProcessTree& operator=(const ProcessTree&) = delete;
    ~ProcessTree() { end_the_rest(); }

    /// Those that die with their sandbox are never reaped by us, and only the samples have seen their time.
    [[nodiscard]] double cpu_seconds() const { return std::max(reaped_seconds_, sampled_seconds_); }
    [[nodiscard]] std::int64_t peak_bytes() const { return peak_bytes_; }

    /// `in_files` is the memory that the run holds in /dev/shm. It is slow to tell which pages are shared,
    /// so a figure of at most `exact_above` bytes may count those more than once.
    void sample(const std::vector<pid_t>& members, std::int64_t in_files, std::int64_t exact_above) {
        double seconds = 0;
        std::int64_t resident = in_files;
        for (const pid_t pid : members) {
            seconds += Stat(read_proc(pid, "stat")).cpu_seconds();
            resident += number_after(read_proc(pid, "statm"), " ") * ::getpagesize();
        }
        if (members.size() > 1 && resident > std::max(peak_bytes_, exact_above)) {
            // A fork between two reads counts shared pages twice even so, and therefore a figure holds only
            // if two samples in a row reach it.
            resident = with_shared_pages_once(members, in_files);
            resident = std::min(resident, std::exchange(last_shared_bytes_, resident));
        }
        sampled_seconds_ = std::max(sampled_seconds_, seconds);
        peak_bytes_ = std::max({peak_bytes_, resident, in_files});
    }

    /// Counts a member that has ended.
    void add_usage(double cpu_seconds, std::int64_t peak_kilobytes) {
        reaped_seconds_ += cpu_seconds;
        peak_bytes_ = std::max(peak_bytes_, 1024 * peak_kilobytes);
    }

    /// Kills the first process, with its group, and returns its status as wait() gives it.
    int end_first(pid_t first) {
        ::kill(-first, SIGKILL);
        int status = 0;
        while (reap(first, 0, status) < 0 && errno == EINTR) continue;
        return status;
    }

    /// Returns whether there were any.
    bool kill_members() {
        const std::vector<pid_t> members = finder_.members();
        for (const pid_t pid : members) ::kill(pid, SIGKILL);
        return !members.empty();
    }

    void end_the_rest() {
        int status = 0;
        for (pid_t reaped = 0; !is_over_ && (reaped = reap(-1, WNOHANG, status)) >= 0;) {
            if (reaped > 0) continue;
            if (!kill_members() && finder_.spares_any()) break;  // The living children are script servers.
            finder_.forget_outsiders();
        }
        is_over_ = true;
    }

private:
    static std::int64_t with_shared_pages_once(const std::vector<pid_t>& members, std::int64_t in_files) {
        std::int64_t all = 0;
        std::int64_t mapped = 0;
        for (const pid_t pid : members) {
            const std::string figures = read_proc(pid, "smaps_rollup");
            all += 1024 * number_after(figures, "\nPss:");
            mapped += 1024 * number_after(figures, "\nPss_Shmem:");
        }
        return all - mapped + std::max(mapped, in_files);
    }

    pid_t reap(pid_t pid, int options, int& status) {
        rusage usage{};
        const pid_t reaped = ::wait4(pid, &status, options, &usage);
        add_usage(seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), usage.ru_maxrss);
        return reaped;
    }

    static double seconds_of(timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }

    ProcessFinder& finder_;
    double reaped_seconds_ = 0, sampled_seconds_ = 0;
    std::int64_t peak_bytes_ = 0;
    std::int64_t last_shared_bytes_ = 0;
    bool is_over_ = false;
};

}  // namespace warden
