#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "launch.hpp"
#include "posix.hpp"
#include "process_tree.hpp"
#include "processes.hpp"
#include "request.hpp"

namespace warden {

/// A Python that has loaded one script, and forks for each run of it. ../script_server.py is the other side.
class ScriptServer {
public:
    ScriptServer(Request request, ProcessFinder& finder) : finder_(finder) {
        // The server outlasts the first run's folder. Naming a folder still limits the size of files.
        request.folder = ".";
        Descriptor nothing;
        nothing.open("/dev/null", O_RDONLY);
        const int replies = replies_.into.get();
        pid_ = launch(request.server, request, {nothing.get(), replies, replies, orders_.from.get()});
        finder_.spare(pid_);
        replies_.into.reset();
        is_sound_ = read_line() == "ready\n";
    }
    ScriptServer(const ScriptServer&) = delete;
    ScriptServer& operator=(const ScriptServer&) = delete;

    ~ScriptServer() {
        if (::waitpid(pid_, nullptr, WNOHANG) == 0) {
            ::kill(pid_, SIGKILL);
            ::waitpid(pid_, nullptr, 0);
        }
        finder_.spare_no_longer(pid_);
    }

    [[nodiscard]] bool is_sound() const { return is_sound_; }

    /// It becomes readable when the run has ended.
    [[nodiscard]] int ending() const { return replies_.from.get(); }

    /// The streams are given by their paths.
    void start(const std::vector<std::string>& streams, const Request& request) const {
        std::string text;
        for (const std::string& path : streams) text += path + '\0';
        text += request.folder + '\0';
        for (const std::string& word : request.words) text += word + '\0';
        const std::string size = std::to_string(text.size());
        write_all(orders_.into.get(), std::string(size_digits - size.size(), '0') + size + text);
    }

    /// Returns the run's status as wait() gives it. If the server has died, the run counts as killed.
    int finish(ProcessTree& tree) {
        const std::string line = read_line();
        is_sound_ = !line.empty();
        if (!is_sound_) return SIGKILL;
        tree.add_usage(static_cast<double>(number_after(line, "microseconds=")) / 1e6,
                       number_after(line, "kilobytes="));
        return static_cast<int>(number_after(line, "status="));
    }

private:
    std::string read_line() {
        std::string line;
        while (replies_.from.is_open() && line.find('\n') == std::string::npos)
            line += replies_.from.read_some();
        return line;
    }

    ProcessFinder& finder_;
    Pipe orders_, replies_;
    pid_t pid_ = 0;
    bool is_sound_ = false;
};

}  // namespace warden
