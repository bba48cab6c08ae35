#pragma once

#include <sys/syscall.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "processes.hpp"

namespace warden {

/// What some threads have done since the last sample, summed over them, and what they do now.
struct Activity {
    double running_seconds = 0;
    double queued_seconds = 0;  // Waiting for a processor. Linux reports a wait only when it is over.
    bool is_runnable = false;
    bool is_held = false;     // The kernel has it wait for a disk, or for a lock that another process holds.
    bool is_napping = false;  // Asleep by its own choice, and not waiting for input.
    bool is_reading = false;  // Waiting for input.
    bool has_lost_figures = false;  // A runnable thread has gone, and taken its last wait with it.
    bool hides_children = false;    // It ignores SIGCHLD, so Linux does not report its children's CPU time.

    [[nodiscard]] bool is_busy() const { return is_runnable || is_held || is_napping; }
};

class ThreadWatch {
public:
    explicit ThreadWatch(bool minds_reading = false) : minds_reading_(minds_reading) {}

    Activity sample(const std::vector<pid_t>& processes) {
        Activity activity;
        std::map<pid_t, Thread> before = std::exchange(threads_, {});
        for (const pid_t pid : processes) {
            for (const pid_t id : numbers_in("/proc/" + std::to_string(pid) + "/task")) {
                const std::string folder = "task/" + std::to_string(id) + '/';
                Thread now;
                if (!read_times(pid, folder, now)) continue;
                const Stat stat(read_proc(pid, folder + "stat"));
                now.is_runnable = stat.is_runnable();
                activity.is_held |= stat.is_held();
                activity.hides_children |= stat.ignores(SIGCHLD);
                add(activity, now, before[id]);
                activity.is_napping |=
                    read_proc(pid, folder + "wchan").find("nanosleep") != std::string::npos;
                activity.is_reading |= minds_reading_ && is_a_read(read_proc(pid, folder + "syscall"));
                threads_[id] = now;
                before.erase(id);
            }
        }
        for (const auto& [id, gone] : before) activity.has_lost_figures |= gone.is_runnable;
        return activity;
    }

    /// One read, for a process that has ended before the first sample.
    static Activity whole_life_of(pid_t pid) {
        Activity activity;
        if (Thread thread; read_times(pid, "", thread)) add(activity, thread, {});
        return activity;
    }

private:
    struct Thread {
        std::int64_t running_nanoseconds = 0, queued_nanoseconds = 0;
        bool is_runnable = false;
    };

    /// The file opens with the number of the call in which a thread sleeps.
    static bool is_a_read(const std::string& call) {
        const auto is = [&](int number) { return call.rfind(std::to_string(number) + ' ', 0) == 0; };
        return is(SYS_read) || is(SYS_readv);
    }

    static bool read_times(pid_t pid, const std::string& folder, Thread& thread) {
        const std::string text = read_proc(pid, folder + "schedstat");
        thread.running_nanoseconds = std::atoll(text.c_str());
        thread.queued_nanoseconds = number_after(text, " ");
        return !text.empty();
    }

    static void add(Activity& activity, const Thread& now, const Thread& before) {
        activity.running_seconds +=
            static_cast<double>(now.running_nanoseconds - before.running_nanoseconds) / 1e9;
        activity.queued_seconds +=
            static_cast<double>(now.queued_nanoseconds - before.queued_nanoseconds) / 1e9;
        activity.is_runnable |= now.is_runnable;
    }

    bool minds_reading_;
    std::map<pid_t, Thread> threads_;
};

/// The last time in which a run only waited to read, by a clock that all wardens share.
class ReadingPeriod {
public:
    [[nodiscard]] double from() const { return from_; }
    [[nodiscard]] double until() const { return until_; }

    void note(const Activity& activity) {
        const bool is_idle = !activity.is_runnable && activity.running_seconds == 0;
        const bool was_reading = std::exchange(is_reading_, activity.is_reading && is_idle);
        if (!is_reading_) return;
        until_ = std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
        if (!was_reading) from_ = until_;
    }

private:
    bool is_reading_ = false;
    double from_ = 0, until_ = 0;
};

/// A run's own wall time: all of it, less the time in which none of its threads ran through no fault of
/// theirs.
///
/// Only time in which no thread ran can be excused. So threads that wait for each other gain nothing, and a
/// wait that several share is excused once.
class Stopwatch {
public:
    [[nodiscard]] double elapsed_seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

    /// As of the last sample.
    [[nodiscard]] double own_seconds() const { return sampled_at_ - excused_; }

    /// The same, if all that is still unexplained turns out to be excused.
    [[nodiscard]] double least_own_seconds() const { return own_seconds() - unexplained_; }

    /// `others` are those that the run may be waiting for: an interactor, and we who pass its lines on.
    void note(const Activity& own, const Activity& others) {
        const double before = std::exchange(sampled_at_, elapsed_seconds());
        unexplained_ += std::max(sampled_at_ - before - own.running_seconds, 0.0);
        // A doubt goes to the run, since its CPU time is limited anyway. That fails if it hides some.
        gets_the_doubt_ &= !own.hides_children;
        if (gets_the_doubt_) excuse_a_hold(own.is_held || others.is_held);

        const bool excuses_all = gets_the_doubt_ && (own.has_lost_figures || others.has_lost_figures);
        const double reported = own.queued_seconds + others.running_seconds + others.queued_seconds;
        const double excuse = excuses_all ? unexplained_ : std::min(unexplained_, reported);
        excused_ += excuse;
        // With nobody in a queue, no wait is yet to be reported, and the rest was sleep.
        unexplained_ = own.is_runnable || others.is_runnable ? unexplained_ - excuse : 0;
    }

private:
    using Clock = std::chrono::steady_clock;

    // A program can have itself held, as by vfork, and it must still end.
    static constexpr double most_held_seconds = 10;

    /// Linux does not time such waits. So one that a sample sees counts from the sample before to the next.
    void excuse_a_hold(bool is_held) {
        const bool was_held = std::exchange(is_held_, is_held);
        if (!was_held && !is_held) return;
        const double excuse = std::min(unexplained_, most_held_seconds - held_);
        held_ += excuse;
        excused_ += excuse;
        unexplained_ -= excuse;
    }

    Clock::time_point start_ = Clock::now();
    double sampled_at_ = 0, excused_ = 0, unexplained_ = 0, held_ = 0;
    bool is_held_ = false;
    bool gets_the_doubt_ = true;
};

}  // namespace warden
