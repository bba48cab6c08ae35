#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <system_error>
#include <vector>

#include "posix.hpp"
#include "request.hpp"

namespace warden {

inline void set_soft_limit(decltype(RLIMIT_STACK) resource, std::int64_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
    ::setrlimit(resource, &limit);
}

/// Returns the texts as exec wants them, with a null at the end.
inline std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

/// Returns only if it fails.
inline void turn_into(char* const* words, char* const* variables, const Request& request,
                      std::initializer_list<int> streams) {
    ::setsid();
    int number = 0;
    for (const int stream : streams) ::dup2(stream, number++);
    set_soft_limit(RLIMIT_STACK, request.stack_bytes);
    if (request.is_sandboxed || !request.folder.empty())
        set_soft_limit(RLIMIT_FSIZE, std::max(request.output_bytes, request.file_bytes) + 1);
    if (!request.folder.empty() && ::chdir(request.folder.c_str()) != 0) return;
    ::execvpe(words[0], words, variables);
}

/// Starts a command in a session of its own, with `streams` as its descriptors from 0 on, or -1 for none.
/// Linux carries a process's peak memory across exec, which is one reason why the warden is small.
inline pid_t launch(const std::vector<std::string>& command, const Request& request,
                    std::initializer_list<int> streams) {
    const std::vector<char*> words = pointers_to(command);
    const std::vector<char*> variables = pointers_to(request.variables);

    static volatile int failure;  // The child writes it: until exec, it shares our memory.
    failure = 0;
    const pid_t pid = ::vfork();
    if (pid == 0) {
        turn_into(words.data(), variables.data(), request, streams);
        failure = errno;
        ::_exit(1);
    }
    if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot run " + command[0]);
    return checked(pid, "cannot start a process");
}

}  // namespace warden
