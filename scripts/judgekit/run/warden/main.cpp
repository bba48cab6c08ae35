// The warden runs one command at a time for the kit, measures it, and leaves nothing of it behind.
//
// Requests come on stdin (request.hpp), and replies go to stdout (execution.hpp). SIGUSR1 stops the current
// run. The end of stdin means that the kit has gone, however that came about, and the command is killed.
//
// With arguments it is a step on the way to a command: see tracer.hpp and sandbox.hpp.
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <exception>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "execution.hpp"
#include "sandbox.hpp"
#include "tracer.hpp"

namespace warden {
namespace {

using Servers = std::map<std::vector<std::string>, std::unique_ptr<ScriptServer>>;

void handle(int number, void (*handler)(int), int flags) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = flags;
    ::sigaction(number, &action, nullptr);
}

/// A command starts with every signal at its default, whatever the kit inherited: exec resets only handlers.
void reset_signals() {
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    // The C library leaves two signals of its own ignored after posix_spawn, and only the kernel will reset
    // those.
    const struct sigaction by_default {};
    for (int number = 1; number < NSIG; ++number)
        ::syscall(SYS_rt_sigaction, number, &by_default, nullptr, NSIG / 8);
    const auto dismiss = [](int) { is_dismissed = 1; };
    const auto stop = [](int) { is_told_to_stop = 1; };
    const auto let_the_write_fail = [](int) {};
    handle(SIGTERM, dismiss, 0);
    handle(SIGUSR1, stop, SA_RESTART);
    handle(SIGPIPE, let_the_write_fail, SA_RESTART);
}

ScriptServer* server_for(const Request& request, Servers& servers, ProcessFinder& finder) {
    if (request.server.empty()) return nullptr;
    std::unique_ptr<ScriptServer>& server = servers[request.server];
    if (!server || !server->is_sound()) server = std::make_unique<ScriptServer>(request, finder);
    if (!server->is_sound()) throw std::runtime_error("a script server does not start");
    return server.get();
}

void serve() {
    ::setsid();  // Ctrl-C passes us by, so that we live to clean up.
    reset_signals();
    set_soft_limit(RLIMIT_CORE, 0);
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "cannot adopt orphans");
    // No file of ours may get these numbers, or handing a command its descriptors would overwrite one.
    for (const int number : {Workspace::socket_descriptor, notes_descriptor})
        ::dup3(STDIN_FILENO, number, O_CLOEXEC);
    ProcessFinder finder(::getpid());
    Servers servers;
    std::optional<Execution> execution;  // The kit reads its files, until it sends the next request.
    std::list<Descriptor> files;         // The kit fills these for the next run to read.
    while (is_dismissed == 0) {
        const std::optional<Request> request = read_request();
        if (!request) return;
        if (request->wants_a_file) {
            write_all(STDOUT_FILENO, files.emplace_back(file_in_memory()).path() + '\n');
            continue;
        }
        is_told_to_stop = 0;
        std::string reply;
        try {
            execution.emplace(*request, finder, server_for(*request, servers, finder));
            reply = execution->carry_out();
        } catch (const std::exception& error) {
            execution.reset();
            const std::string message = error.what();
            reply = "error_bytes=" + std::to_string(message.size()) + '\n' + message;
        }
        files.clear();
        if (is_dismissed == 0) write_all(STDOUT_FILENO, reply);
    }
}

/// One of the steps that may stand before a command.
int take_step(std::string_view step, char* const* words) {
    constexpr int cannot_run = 127;  // As a shell says it.
    try {
        if (step == "add-nobody") add_nobody(words);
        if (step == "enter") enter(std::stoul(words[0]), words + 1);
        return trace(words);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "warden: %s\n", error.what());
        return cannot_run;
    }
}

}  // namespace
}  // namespace warden

int main(int argc, char** argv) {
    if (argc > 2) return warden::take_step(argv[1], argv + 2);
    try {
        warden::serve();
    } catch (const std::exception&) {
        return 1;  // The missing reply tells the kit.
    }
}
