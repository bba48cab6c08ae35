#pragma once

#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "census.hpp"
#include "family.hpp"
#include "launch.hpp"
#include "posix.hpp"
#include "relay.hpp"
#include "request.hpp"
#include "script_server.hpp"
#include "stopwatch.hpp"

namespace warden {

/// A file in memory, which the kit gives us. It gets a run's output, or else the end of its dialogue.
inline constexpr int output_file = 3;

// Set by signal handlers.
inline volatile std::sig_atomic_t is_dismissed = 0;
inline volatile std::sig_atomic_t is_told_to_stop = 0;

/// One run of a command, from its start until nothing of it is left.
class Execution {
public:
    /// With a server, that starts the command.
    Execution(const Request& request, Census& census, ScriptServer* server)
        : request_(request), census_(census), server_(server), family_(census), peer_census_(request.peer) {}

    /// Returns the reply: a line of fields `name=value`, and then the end of stderr.
    std::string carry_out() {
        checked(::ftruncate(output_file, ::lseek(output_file, 0, SEEK_SET)), "cannot keep the output");
        start();
        watch();
        const int status = end();
        if (relay_ && has_ended_) let_the_peer_listen(status != 0);
        if (relay_) write_all(output_file, relay_->transcript().text());
        while (!relay_ && attend(0)) continue;
        return reply(status);
    }

private:
    static constexpr int sample_milliseconds = 20;

    void start() {
        input_.open(request_.input, O_RDONLY);
        if (!request_.output.empty()) to_peer_.open(request_.output, O_WRONLY);
        if (request_.most_turns > 0) {
            from_peer_.open(request_.input, O_RDONLY);
            relay_.emplace(output_.from, to_peer_, from_peer_);
        }
        if (request_.peer != 0) {
            write_all(STDOUT_FILENO, "started\n");  // Now the kit may close its ends of the pipes.
            our_thread_.sample({::getpid()});
        }
        stopwatch_ = Stopwatch();
        const Descriptor& input = relay_ ? relay_->command_input() : input_;
        const Descriptor& output = to_peer_.is_open() && !relay_ ? to_peer_ : output_.into;
        if (server_ != nullptr) {
            std::vector<std::string> fields{input.path(), output.path(), errors_.into.path()};
            fields.insert(fields.end(), request_.words.begin(), request_.words.end());
            return server_->start(fields);
        }
        pid_ = launch(request_.words, request_, {input.get(), output.get(), errors_.into.get()});
        ending_.reset(static_cast<int>(
            checked(::syscall(SYS_pidfd_open, pid_, 0), "cannot watch a process, which needs Linux 5.3")));
    }

    /// Returns when the command has ended, or must be stopped.
    void watch() {
        while (!has_ended_ && (stopped_for_ = reason_to_stop()).empty()) {
            attend(sample_milliseconds);
            if (has_ended_ || is_sample_due()) sample();
        }
    }

    [[nodiscard]] std::string reason_to_stop() const {
        // A little grace tells a solution that is just too slow from one that never ends.
        const double deadline = request_.seconds * 1.1 + 0.1;
        if (output_bytes_ > request_.output_bytes) return "output";
        if (family_.peak_bytes() > request_.memory_bytes) return "memory";
        if (std::max(stopwatch_.least_own_seconds(), family_.cpu_seconds()) > deadline) return "time";
        if (relay_ && relay_->transcript().turns() > request_.most_turns) return "turns";
        return is_dismissed != 0 || is_told_to_stop != 0 ? "order" : "";
    }

    [[nodiscard]] bool is_sample_due() const {
        return stopwatch_.elapsed_seconds() >= sampled_at_ + sample_milliseconds / 1000.0;
    }

    void sample() {
        const bool was_brief = has_ended_ && sampled_at_ == 0 && request_.peer == 0;
        if (was_brief) return stopwatch_.note(ThreadWatch::whole_life_of(pid_), {}, false);

        const std::vector<pid_t> members = census_.members();
        const Activity own = threads_.sample(members);
        stopwatch_.note(own, request_.waits_for_free ? Activity() : sample_others(), request_.waits_for_free);
        family_.sample(members);
        sampled_at_ = stopwatch_.elapsed_seconds();
    }

    /// Those whom a solution may be waiting for.
    Activity sample_others() {
        if (request_.peer == 0) return {};
        Activity others = peer_threads_.sample(peer_census_.members());
        const Activity ours = our_thread_.sample({::getpid()});
        if (relay_) others.running_seconds += ours.running_seconds;
        if (relay_ && spoke_at_ > sampled_at_) others.queued_seconds += ours.queued_seconds;
        return others;
    }

    int end() {
        if (server_ != nullptr) {
            // The server may not have forked yet.
            for (pollfd reply{server_->ending(), POLLIN, 0}; !has_ended_ && ::poll(&reply, 1, 1) <= 0;)
                family_.kill_members();
        }
        const int status = server_ != nullptr ? server_->finish(family_) : family_.end_first(pid_);
        family_.end_the_rest();
        is_over_ = true;
        output_.into.reset();
        errors_.into.reset();
        return status;
    }

    /// Passes on what the command has said. After a crash, the peer may finish with that before it learns of
    /// the end, so that it is no race whether a wrong line or the crash came first.
    void let_the_peer_listen(bool has_crashed) {
        relay_->note_that_the_command_has_ended();
        while (!has_peer_ended_ && is_dismissed == 0 && (has_crashed || !relay_->has_passed_all_on())) {
            attend(sample_milliseconds);
            if (!is_sample_due()) continue;
            const Activity peer = peer_threads_.sample(peer_census_.members());
            if (!peer.is_busy() && peer.running_seconds == 0 && !peer_is_leaving()) break;
            sampled_at_ = stopwatch_.elapsed_seconds();
        }
        relay_->note_that_the_peer_has_ended();
        while (!relay_->has_passed_all_on() || errors_.from.is_open()) attend(0);
    }

    /// Its processes have gone, and its warden is about to close the pipe.
    bool peer_is_leaving() {
        const std::vector<pid_t> members = peer_census_.members();
        const auto has_memory = [](pid_t pid) { return number_after(read_proc(pid, "statm"), " ") > 0; };
        return std::none_of(members.begin(), members.end(), has_memory);
    }

    /// Waits so long for something to happen, and deals with it. Returns whether a pipe had anything.
    bool attend(int milliseconds) {
        const Relay::Events lanes =
            relay_ ? relay_->events() : Relay::Events{{{output_.from.get(), POLLIN, 0}, {-1, 0, 0}}};
        const int ending = server_ != nullptr ? server_->ending() : ending_.get();
        const bool minds_peer = request_.peer != 0 && !has_peer_ended_;
        std::array<pollfd, 6> events{{lanes[0],
                                      lanes[1],
                                      {errors_.from.get(), POLLIN, 0},
                                      {is_over_ ? -1 : ending, POLLIN, 0},
                                      {minds_peer ? input_.get() : -1, 0, 0},
                                      {STDIN_FILENO, POLLIN, 0}}};
        ::poll(events.data(), events.size(), milliseconds);
        const auto& [output, inward, errors, command_end, peer_end, kit_end] = events;

        if (relay_) {
            count_output(relay_->advance(output.revents != 0, inward.revents != 0));
        } else if (output.revents != 0) {
            const std::string_view bytes = output_.from.read_some();
            write_all(output_file, bytes);
            count_output(bytes.size());
        }
        if (errors.revents != 0) keep_stderr(errors_.from.read_some());
        if (command_end.revents != 0) has_ended_ = true;
        if (peer_end.revents != 0) has_peer_ended_ = true;
        if (peer_end.revents != 0 && relay_) relay_->note_that_the_peer_has_ended();
        if (kit_end.revents != 0) is_dismissed = 1;
        return (output.revents | errors.revents) != 0;
    }

    void count_output(std::size_t bytes) {
        output_bytes_ += static_cast<std::int64_t>(bytes);
        if (bytes > 0) spoke_at_ = stopwatch_.elapsed_seconds();
    }

    /// Only the end is kept, where a crash says why.
    void keep_stderr(std::string_view bytes) {
        stderr_ += bytes;
        stderr_.erase(0, stderr_.size() - std::min(stderr_.size(), request_.stderr_bytes));
    }

    [[nodiscard]] std::string reply(int status) const {
        const auto field = [](const char* name, auto value) {
            return name + ('=' + std::to_string(value)) + ' ';
        };
        return field("status", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)) +
               field("cpu_seconds", family_.cpu_seconds()) + field("wall_seconds", stopwatch_.own_seconds()) +
               field("peak_bytes", family_.peak_bytes()) + field("output_bytes", output_bytes_) +
               field("kept_bytes", ::lseek(output_file, 0, SEEK_CUR)) +
               field("stderr_bytes", stderr_.size()) + field("has_peer_ended", has_peer_ended_ ? 1 : 0) +
               field("spoke_at", spoke_at_) + "stopped_for=" + stopped_for_ + '\n' + stderr_;
    }

    const Request& request_;
    Census& census_;
    ScriptServer* server_;

    // We hold these until the run is over. So a peer sees the end of its input only then, in a sandbox or
    // not.
    Descriptor input_, to_peer_, from_peer_;
    Pipe output_, errors_;
    std::optional<Relay> relay_;

    Family family_;
    pid_t pid_ = 0;
    Descriptor ending_;
    bool has_ended_ = false;  // By itself.
    bool is_over_ = false;    // And nothing of it is left.
    bool has_peer_ended_ = false;
    std::string stopped_for_;

    Stopwatch stopwatch_;
    Census peer_census_;
    ThreadWatch threads_, peer_threads_, our_thread_;
    double sampled_at_ = 0, spoke_at_ = 0;
    std::int64_t output_bytes_ = 0;
    std::string stderr_;
};

}  // namespace warden
