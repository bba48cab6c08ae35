#pragma once

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "posix.hpp"

namespace warden {

/// The end of a dialogue. Each line opens with its speaker: `>` for the command, and `<` for its peer.
class Transcript {
public:
    [[nodiscard]] const std::string& text() const { return text_; }

    void add(char speaker, std::string_view bytes) {
        if (bytes.empty()) return;
        if (speaker != speaker_) {
            if (column_ > 0) put('\n');
            speaker_ = speaker;
        }
        for (const char byte : bytes) put(byte);
        if (text_.size() > 2 * kept_bytes) text_.erase(0, text_.find('\n', text_.size() - kept_bytes) + 1);
    }

private:
    static constexpr std::size_t kept_bytes = 8192;
    static constexpr std::size_t kept_columns = 200;

    void put(char byte) {
        if (column_ == 0) text_ += speaker_;
        if (column_ < kept_columns || byte == '\n') text_ += byte;
        column_ = byte == '\n' ? 0 : column_ + 1;
    }

    std::string text_;
    char speaker_ = 0;
    std::size_t column_ = 0;
};

/// Passes one side's bytes on to the other. It holds one read at most, so a flood waits as it would in a
/// pipe.
class Forwarder {
public:
    Forwarder(Descriptor& from, Descriptor& into) : from_(from), into_(into) {
        ::fcntl(into_.get(), F_SETFL, O_NONBLOCK);
    }

    [[nodiscard]] bool is_done() const { return !from_.is_open() && held_.empty(); }

    [[nodiscard]] pollfd event() const {
        return held_.empty() ? pollfd{from_.get(), POLLIN, 0} : pollfd{into_.get(), POLLOUT, 0};
    }

    /// Call it when its event has come. Returns what is newly read.
    std::string_view advance() {
        const std::string_view bytes = held_.empty() ? from_.read_some() : std::string_view();
        if (is_heard_) held_ += bytes;
        const ssize_t count = held_.empty() ? 0 : ::write(into_.get(), held_.data(), held_.size());
        if (count > 0) held_.erase(0, static_cast<std::size_t>(count));
        return bytes;
    }

    /// The listener has ended. The speaker may go on, and must neither wait nor die of it.
    void drop_the_rest() {
        is_heard_ = false;
        held_.clear();
    }

private:
    Descriptor& from_;
    Descriptor& into_;
    std::string held_;
    bool is_heard_ = true;
};

/// Stands between a command and its peer, to record what they say.
class Relay {
public:
    using Events = std::array<pollfd, 2>;

    Relay(const std::string& from_peer, Descriptor& to_peer)
        : outward_(from_command_.from, to_peer), inward_(from_peer_, to_command_.into) {
        from_peer_.open(from_peer, O_RDONLY);
        for (const Pipe* pipe : {&to_command_, &from_command_})
            checked(::fcntl(pipe->from.get(), F_SETPIPE_SZ, pipe_bytes), "cannot widen a dialogue's pipes");
    }

    [[nodiscard]] const Descriptor& command_input() const { return to_command_.from; }
    [[nodiscard]] const Descriptor& command_output() const { return from_command_.into; }
    [[nodiscard]] const Transcript& transcript() const { return transcript_; }
    [[nodiscard]] std::int64_t bytes_said() const { return bytes_said_; }
    [[nodiscard]] bool has_passed_all_on() const { return outward_.is_done(); }
    [[nodiscard]] Events events() const { return {outward_.event(), inward_.event()}; }

    void advance(bool is_outward_ready, bool is_inward_ready) {
        if (is_inward_ready) transcript_.add('<', inward_.advance());
        if (inward_.is_done()) to_command_.into.reset();
        const std::string_view said = is_outward_ready ? outward_.advance() : std::string_view();
        transcript_.add('>', said);
        bytes_said_ += static_cast<std::int64_t>(said.size());
    }

    void note_that_the_peer_has_ended() { outward_.drop_the_rest(); }
    void note_that_the_command_has_gone() {
        from_command_.into.reset();
        inward_.drop_the_rest();
    }
    void close() { from_peer_.reset(); }

private:
    static constexpr int pipe_bytes = 1 << 20;  // As on Kattis and DOMjudge.

    Descriptor from_peer_;
    Pipe to_command_, from_command_;
    Forwarder outward_, inward_;
    Transcript transcript_;
    std::int64_t bytes_said_ = 0;
};

}  // namespace warden
