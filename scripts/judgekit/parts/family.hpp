#pragma once

#include <dirent.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cinttypes>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace warden {

/// The processes that are known to be no descendants of ours, and need not be read again.
using Strangers = std::set<pid_t>;

/// Empty if the process has gone.
inline std::string read_proc(pid_t pid, const std::string& name) {
    std::array<char, 1024> text{};
    if (std::FILE* const file = std::fopen(("/proc/" + std::to_string(pid) + '/' + name).c_str(), "re")) {
        text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
        std::fclose(file);
    }
    return text.data();
}

inline std::vector<pid_t> numbers_in(const std::string& folder) {
    std::vector<pid_t> numbers;
    if (DIR* const entries = ::opendir(folder.c_str())) {
        while (const dirent* const entry = ::readdir(entries)) {
            if (const pid_t number = std::atoi(entry->d_name)) numbers.push_back(number);
        }
        ::closedir(entries);
    }
    return numbers;
}

/// The number that follows the first such label, or 0.
inline std::int64_t number_after(const std::string& text, std::string_view label) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? 0 : std::atoll(&text[at + label.size()]);
}

/// Our descendants. As their subreaper we stay their ancestor, whatever groups or sessions they make.
class Family {
public:
    explicit Family(Strangers& strangers) : strangers_(strangers) {}
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;
    ~Family() { end_the_rest(); }

    /// Complete after end().
    [[nodiscard]] double cpu_seconds() const { return cpu_seconds_; }
    [[nodiscard]] std::int64_t peak_bytes() const { return peak_bytes_; }

    // On a processor, and in the queue for one, as far as the samples have seen.
    [[nodiscard]] double running_seconds() const { return static_cast<double>(total_.running) / 1e9; }
    [[nodiscard]] double waiting_seconds() const { return static_cast<double>(total_.waiting) / 1e9; }

    void sample() {
        const std::vector<pid_t> pids = members();
        std::int64_t resident = 0;
        for (const pid_t pid : pids) {
            resident += number_after(read_proc(pid, "statm"), " ") * ::getpagesize();
            for (const pid_t task : numbers_in("/proc/" + std::to_string(pid) + "/task"))
                sample_task(pid, task);
        }
        if (pids.size() > 1 && resident > peak_bytes_) {
            // Processes share pages, which must count once. A fork between two reads counts them twice even
            // so, and therefore a figure holds only if two samples in a row reach it.
            resident = 0;
            for (const pid_t pid : pids)
                resident += 1024 * number_after(read_proc(pid, "smaps_rollup"), "\nPss:");
            resident = std::min(resident, std::exchange(last_shared_bytes_, resident));
        }
        peak_bytes_ = std::max(peak_bytes_, resident);
    }

    void sample_task(pid_t pid, pid_t task) {
        Times now;
        const std::string text = read_proc(pid, "task/" + std::to_string(task) + "/schedstat");
        if (std::sscanf(text.c_str(), "%" SCNd64 " %" SCNd64, &now.running, &now.waiting) != 2) return;
        const Times before = std::exchange(times_[task], now);
        total_ = {total_.running + now.running - before.running,
                  total_.waiting + now.waiting - before.waiting};
    }

    /// Kills them all, and returns the first one's status.
    int end(pid_t first) {
        ::kill(-first, SIGKILL);
        int status = 0;
        while (reap(first, 0, status) < 0 && errno == EINTR) continue;
        end_the_rest();
        return status;
    }

private:
    struct Times {
        std::int64_t running = 0, waiting = 0;
    };

    std::vector<pid_t> members() {
        std::map<pid_t, pid_t> parents;
        Strangers still_there;
        for (const pid_t pid : numbers_in("/proc")) {
            if (strangers_.count(pid) != 0) {
                still_there.insert(pid);
            } else if (const std::string stat = read_proc(pid, "stat"); !stat.empty()) {
                parents[pid] = std::atoi(&stat[stat.rfind(')') + 4]);  // After the name and the state.
            }
        }
        strangers_ = std::move(still_there);
        std::vector<pid_t> found{::getpid()};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const auto& [pid, parent] : parents) {
                if (parent == found[next]) found.push_back(pid);
            }
        }
        for (const auto& [pid, parent] : parents) {
            if (pid != ::getpid() && (parent == 0 || strangers_.count(parent) != 0)) strangers_.insert(pid);
        }
        return {found.begin() + 1, found.end()};
    }

    pid_t reap(pid_t pid, int options, int& status) {
        rusage usage{};
        const pid_t reaped = ::wait4(pid, &status, options, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
            cpu_seconds_ += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        }
        peak_bytes_ = std::max<std::int64_t>(peak_bytes_, usage.ru_maxrss * 1024);
        return reaped;
    }

    void end_the_rest() {
        int status = 0;
        for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG, status)) >= 0;) {
            if (reaped > 0) continue;
            strangers_.clear();
            for (const pid_t pid : members()) ::kill(pid, SIGKILL);
        }
    }

    Strangers& strangers_;
    std::map<pid_t, Times> times_;
    Times total_;
    double cpu_seconds_ = 0;
    std::int64_t peak_bytes_ = 0;
    std::int64_t last_shared_bytes_ = 0;
};

}  // namespace warden
