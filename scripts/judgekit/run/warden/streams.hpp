#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "posix.hpp"
#include "relay.hpp"
#include "request.hpp"

namespace warden {

/// A command's three streams, and the bytes that pass through them.
///
/// Outside a dialogue the output is a file, as it is on a judge: some runtimes drop what a pipe has not
/// taken.
class Streams {
public:
    using Events = std::array<pollfd, 4>;

    explicit Streams(const Request& request) : request_(request), kept_(file_in_memory()) {
        input_.open(request.input, O_RDONLY);
        if (!request.output.empty()) to_peer_.open(request.output, O_WRONLY);
        if (!request.lifeline.empty())
            lifeline_.open(request.lifeline, request.peer != 0 ? O_RDONLY : O_WRONLY);
        if (request.peer != 0) relay_.emplace(request.input, to_peer_);
    }

    [[nodiscard]] const Descriptor& input() const { return relay_ ? relay_->command_input() : input_; }
    [[nodiscard]] const Descriptor& output() const {
        if (relay_) return relay_->command_output();
        return to_peer_.is_open() ? to_peer_ : kept_;
    }
    [[nodiscard]] const Descriptor& errors() const {
        return request_.stderr_bytes == 0 ? output() : errors_.into;
    }

    /// Only the solution's side of a dialogue has one.
    Relay* relay() { return relay_ ? &*relay_ : nullptr; }
    [[nodiscard]] bool has_peer_ended() const { return has_peer_ended_; }

    [[nodiscard]] Events events() const {
        constexpr pollfd none{-1, 0, 0};
        const Relay::Events forwarders = relay_ ? relay_->events() : Relay::Events{none, none};
        const pollfd peer_end = relay_ && !has_peer_ended_ ? pollfd{lifeline_.get(), 0, 0} : none;
        return {forwarders[0], forwarders[1], peer_end, pollfd{errors_.from.get(), POLLIN, 0}};
    }

    void advance(const Events& events) {
        const auto& [outward, inward, peer_end, errors] = events;
        if (relay_) relay_->advance(outward.revents != 0, inward.revents != 0);
        if (relay_ && peer_end.revents != 0) {
            has_peer_ended_ = true;
            relay_->note_that_the_peer_has_ended();
        }
        if (errors.revents != 0) keep_stderr(errors_.from.read_some());
    }

    /// An interactor now holds the only end of its output, so the solution sees when it closes that.
    void note_that_the_command_has_started() {
        if (!relay_ && !request_.holds_output) to_peer_.reset();
    }

    /// Call it when nothing of the command is left, so that each pipe has an end.
    void note_that_the_command_has_gone() {
        errors_.into.reset();
        while (errors_.from.is_open()) keep_stderr(errors_.from.read_some());
        if (relay_) relay_->note_that_the_command_has_gone();
    }

    /// Only now does a peer see the end of its input, so the order of the two endings is no race.
    void close() {
        if (relay_) write_all(kept_.get(), relay_->transcript().text());
        if (relay_) relay_->close();
        input_.reset();
        to_peer_.reset();
        lifeline_.reset();
        ::fchmod(kept_.get(), 0600);  // The command may have changed that.
    }

    [[nodiscard]] std::int64_t output_bytes() const { return relay_ ? relay_->bytes_said() : kept_bytes(); }

    /// It holds the output, or else the end of the dialogue.
    [[nodiscard]] const Descriptor& kept() const { return kept_; }
    [[nodiscard]] std::int64_t kept_bytes() const {
        struct stat status {};
        return ::fstat(kept_.get(), &status) == 0 ? status.st_size : 0;
    }

    [[nodiscard]] const std::string& end_of_stderr() const { return stderr_; }

private:
    /// Only the end is kept, where a crash says why.
    void keep_stderr(std::string_view bytes) {
        stderr_ += bytes;
        stderr_.erase(0, stderr_.size() - std::min(stderr_.size(), request_.stderr_bytes));
    }

    const Request& request_;
    Descriptor kept_, input_, to_peer_, lifeline_;
    Pipe errors_;
    std::optional<Relay> relay_;
    bool has_peer_ended_ = false;
    std::string stderr_;
};

}  // namespace warden
