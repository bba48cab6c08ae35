// The warden runs one command at a time for the kit, measures it, and leaves nothing of it behind.
//
// Requests come on stdin (request.hpp), and replies go to stdout (execution.hpp). SIGUSR1 stops the current
// run. The end of stdin means that the kit has gone, however that came about, and the command is killed.
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "execution.hpp"

namespace warden {
namespace {

struct Service {
    std::unique_ptr<ScriptServer> server;
    std::int64_t runs = 0;

    /// Often at first, so that a short search too meets several servers.
    [[nodiscard]] bool is_due_for_renewal() const {
        constexpr std::int64_t longest_term = 128;
        const bool is_power_of_two = (runs & (runs - 1)) == 0;
        return is_power_of_two || runs % longest_term == 0;
    }
};
using Servers = std::map<std::vector<std::string>, Service>;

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

ScriptServer* server_for(const Request& request, Servers& servers, Census& census) {
    if (request.server.empty()) return nullptr;
    Service& service = servers[request.server];
    const bool is_to_go = request.renews_server && service.is_due_for_renewal();
    if (!service.server || !service.server->is_sound() || is_to_go)
        service.server = std::make_unique<ScriptServer>(request, census);
    if (!service.server->is_sound()) throw std::runtime_error("a script server does not start");
    ++service.runs;
    return service.server.get();
}

void serve() {
    reset_signals();
    set_soft_limit(RLIMIT_CORE, 0);
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "cannot adopt orphans");
    checked(::fcntl(output_file, F_SETFD, FD_CLOEXEC), "cannot keep the output");
    Census census(::getpid());
    Servers servers;
    while (is_dismissed == 0) {
        const std::optional<Request> request = read_request();
        if (!request) return;
        is_told_to_stop = 0;
        std::string reply;
        try {
            reply = Execution(*request, census, server_for(*request, servers, census)).carry_out();
        } catch (const std::exception& error) {
            const std::string message = error.what();
            reply = "error_bytes=" + std::to_string(message.size()) + '\n' + message;
        }
        if (is_dismissed == 0) write_all(STDOUT_FILENO, reply);
    }
}

}  // namespace
}  // namespace warden

int main() {
    try {
        warden::serve();
    } catch (const std::exception&) {
        return 1;  // The missing reply tells the kit.
    }
}
