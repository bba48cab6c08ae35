#pragma once

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "command.hpp"
#include "process_tree.hpp"
#include "processes.hpp"
#include "request.hpp"
#include "stopwatch.hpp"
#include "streams.hpp"

namespace warden {

// Set by signal handlers.
inline volatile std::sig_atomic_t is_dismissed = 0;
inline volatile std::sig_atomic_t is_told_to_stop = 0;

/// One run of a command, from its start until nothing of it is left.
class Execution {
public:
    Execution(Request request, ProcessFinder& finder, ScriptServer* server)
        : request_(std::move(request)),
          finder_(finder),
          tree_(finder),
          streams_(request_),
          command_(request_, streams_, server),
          peer_finder_(request_.peer) {}

    /// Returns the reply: a line of fields `name=value`, and then the end of stderr. The paths in it hold for
    /// as long as this object lives.
    std::string carry_out() {
        streams_.note_that_the_command_has_started();
        if (is_a_dialogue())
            write_all(STDOUT_FILENO, "started\n");  // The kit may close its ends of the pipes.
        if (streams_.relay() != nullptr) our_thread_.sample({::getpid()});
        watch();
        const int status = command_.finish(tree_);
        tree_.end_the_rest();
        is_over_ = true;
        streams_.note_that_the_command_has_gone();
        if (Relay* const relay = streams_.relay(); relay != nullptr && has_ended_)
            let_the_peer_listen(*relay, status != 0);
        streams_.close();
        return reply(status);
    }

private:
    static constexpr int sample_milliseconds = 20;

    [[nodiscard]] bool is_a_dialogue() const { return !request_.output.empty(); }

    /// Returns when the command has ended, or must be stopped.
    void watch() {
        while (!has_ended_ && stopped_for_.empty()) {
            attend(sample_milliseconds);
            if (has_ended_ || is_sample_due()) sample();
            if (is_dismissed != 0 || is_told_to_stop != 0) stopped_for_ = "order";
        }
    }

    [[nodiscard]] std::string limit_passed() const {
        const auto& workspace = command_.workspace();
        if (workspace &&
            (workspace->new_bytes() > request_.file_bytes || workspace->new_files() > request_.files))
            return "files";
        if (has_ended_) return "";
        if (streams_.output_bytes() > request_.output_bytes) return "output";
        if (tree_.peak_bytes() > request_.memory_bytes) return "memory";
        const bool is_late = stopwatch_.least_own_seconds() > request_.wall_seconds;
        return is_late || tree_.cpu_seconds() > request_.cpu_seconds ? "time" : "";
    }

    [[nodiscard]] bool is_sample_due() const {
        return stopwatch_.elapsed_seconds() >= sampled_at_ + sample_milliseconds / 1000.0;
    }

    void sample() {
        const std::int64_t shared_bytes = command_.workspace() ? command_.workspace()->shared_bytes() : 0;
        const bool was_brief = has_ended_ && sampled_at_ == 0 && !is_a_dialogue();
        const std::vector<pid_t> members = was_brief ? std::vector<pid_t>() : finder_.members();
        const Activity own =
            was_brief ? ThreadWatch::whole_life_of(command_.pid()) : threads_.sample(members);
        stopwatch_.note(own, sample_others());
        // Nobody is shown the memory of a traced program, so it matters only past the limit.
        tree_.sample(members, shared_bytes, request_.is_traced ? request_.memory_bytes : 0);
        sampled_at_ = stopwatch_.elapsed_seconds();
        if (is_a_dialogue()) reading_.note(own);
        stopped_for_ = limit_passed();
    }

    /// Those whom a solution may be waiting for: its interactor, and we who pass their lines on.
    Activity sample_others() {
        Relay* const relay = streams_.relay();
        if (relay == nullptr) return {};
        Activity others = peer_threads_.sample(peer_finder_.members());
        const Activity ours = our_thread_.sample({::getpid()});
        others.running_seconds += ours.running_seconds;
        if (std::exchange(bytes_said_, relay->bytes_said()) < relay->bytes_said()) {
            others.queued_seconds += ours.queued_seconds;
            spoke_at_ = stopwatch_.elapsed_seconds();
        }
        return others;
    }

    /// Passes on what the command has said. After a crash, the peer may finish with that before it learns of
    /// the end, so that it is no race whether a wrong line or the crash came first.
    void let_the_peer_listen(Relay& relay, bool has_crashed) {
        while (!streams_.has_peer_ended() && is_dismissed == 0 &&
               (has_crashed || !relay.has_passed_all_on())) {
            attend(sample_milliseconds);
            if (!is_sample_due()) continue;
            const Activity peer = peer_threads_.sample(peer_finder_.members());
            if (!peer.is_busy() && peer.running_seconds == 0 && !peer_is_leaving()) break;
            sampled_at_ = stopwatch_.elapsed_seconds();
        }
        relay.note_that_the_peer_has_ended();
        while (!relay.has_passed_all_on()) attend(0);
    }

    /// Its processes have gone, and its warden is about to close the lifeline.
    bool peer_is_leaving() {
        const std::vector<pid_t> members = peer_finder_.members();
        const auto has_memory = [](pid_t pid) { return number_after(read_proc(pid, "statm"), " ") > 0; };
        return std::none_of(members.begin(), members.end(), has_memory);
    }

    /// Waits so long for something to happen, and deals with it.
    void attend(int milliseconds) {
        const auto [outward, inward, peer_end, errors] = streams_.events();
        const pollfd command_end{is_over_ ? -1 : command_.ending(), POLLIN, 0};
        const pollfd kit_end{STDIN_FILENO, POLLIN, 0};
        std::array<pollfd, 6> events{outward, inward, peer_end, errors, command_end, kit_end};
        ::poll(events.data(), events.size(), milliseconds);
        streams_.advance({events[0], events[1], events[2], events[3]});
        if (events[4].revents != 0) has_ended_ = true;
        if (events[5].revents != 0) is_dismissed = 1;
    }

    [[nodiscard]] std::string reply(int status) const {
        const auto text = [](const char* name, const std::string& value) {
            return name + ('=' + value) + ' ';
        };
        const auto number = [&](const char* name, auto value) { return text(name, std::to_string(value)); };
        return number("status", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)) +
               number("cpu_seconds", tree_.cpu_seconds()) + number("wall_seconds", stopwatch_.own_seconds()) +
               number("peak_bytes", tree_.peak_bytes()) + number("output_bytes", streams_.output_bytes()) +
               text("stopped_for", stopped_for_) + number("kept_bytes", streams_.kept_bytes()) +
               text("output", streams_.kept().path()) +
               text("folder", command_.workspace() ? command_.workspace()->path() : "") +
               text("notes", command_.notes().path()) +
               number("has_peer_ended", streams_.has_peer_ended() ? 1 : 0) + number("spoke_at", spoke_at_) +
               number("reading_from", reading_.from()) + number("reading_until", reading_.until()) +
               number("stderr_bytes", streams_.end_of_stderr().size()) + '\n' + streams_.end_of_stderr();
    }

    const Request request_;
    ProcessFinder& finder_;
    ProcessTree tree_;
    Streams streams_;
    Command command_;
    bool has_ended_ = false;  // By itself.
    bool is_over_ = false;    // And nothing of it is left.
    std::string stopped_for_;

    Stopwatch stopwatch_;  // It starts after the command has, so making a sandbox is not on it.
    ProcessFinder peer_finder_;
    ThreadWatch threads_{is_a_dialogue()}, peer_threads_, our_thread_;
    ReadingPeriod reading_;
    double sampled_at_ = 0, spoke_at_ = 0;
    std::int64_t bytes_said_ = 0;
};

}  // namespace warden
