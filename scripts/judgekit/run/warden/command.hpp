#pragma once

#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <optional>
#include <string>
#include <vector>

#include "launch.hpp"
#include "posix.hpp"
#include "process_tree.hpp"
#include "request.hpp"
#include "script_server.hpp"
#include "streams.hpp"
#include "workspace.hpp"

namespace warden {

/// A run's first process: how it is started, and how its end is learnt.
class Command {
public:
    /// With a server, that starts it.
    Command(const Request& request, const Streams& streams, ScriptServer* server) : server_(server) {
        if (server != nullptr) {
            server->start({streams.input().path(), streams.output().path(), streams.errors().path()},
                          request);
            return;
        }
        if (request.is_sandboxed) workspace_.emplace();
        if (request.is_traced) notes_.reset(file_in_memory());
        pid_ = launch(request.words, request,
                      {streams.input().get(), streams.output().get(), streams.errors().get(),
                       workspace_ ? workspace_->sandbox_socket() : -1, notes_.get()});
        ending_.reset(static_cast<int>(
            checked(::syscall(SYS_pidfd_open, pid_, 0), "cannot watch a process, which needs Linux 5.3")));
        if (workspace_) workspace_->take_over(request.folder);
    }

    /// 0 if a server has started it.
    [[nodiscard]] pid_t pid() const { return pid_; }
    [[nodiscard]] const std::optional<Workspace>& workspace() const { return workspace_; }
    [[nodiscard]] const Descriptor& notes() const { return notes_; }

    /// It becomes readable when the command has ended.
    [[nodiscard]] int ending() const { return server_ != nullptr ? server_->ending() : ending_.get(); }

    /// Kills it if it still runs, and returns its status as wait() gives it.
    int finish(ProcessTree& tree) {
        if (server_ == nullptr) return tree.end_first(pid_);
        // The server may not have forked yet.
        for (pollfd reply{ending(), POLLIN, 0}; ::poll(&reply, 1, 1) <= 0;) tree.kill_members();
        return server_->finish(tree);
    }

private:
    ScriptServer* server_;
    pid_t pid_ = 0;
    Descriptor ending_, notes_;
    std::optional<Workspace> workspace_;
};

}  // namespace warden
