#pragma once

#include <unistd.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace warden {

/// One command to run. It arrives as its size in 9 digits, then fields `name=value` that each end in NUL.
struct Request {
    bool wants_a_file = false;  // There is no command. The reply is the path of a new, empty file in memory.

    std::vector<std::string> words;
    std::vector<std::string> variables;  // Each `NAME=value`. The command gets no others.
    std::vector<std::string> server;     // If given, this script server runs it, with `words` as arguments.
    bool is_sandboxed = false;           // Its words lead to sandbox.hpp.
    bool is_traced = false;              // Its words lead to tracer.hpp.
    std::string folder;  // Empty to stay where the kit is. A sandbox starts with a copy of its files.
    std::string input;   // The path of a file, or of a pipe's end.

    double cpu_seconds = 0, wall_seconds = 0;  // When it is stopped.
    std::int64_t memory_bytes = 0, stack_bytes = 0, output_bytes = 0, file_bytes = 0, files = 0;
    std::size_t stderr_bytes = 0;  // How much of its end is kept. With 0, it joins the output.

    // For a dialogue.
    std::string output;  // The path of a pipe's end.
    std::string
        lifeline;  // The path of a pipe that the interactor's warden holds open until its run is over.
    bool holds_output = false;  // The interactor's warden keeps that end open until then too.
    pid_t peer = 0;             // On the solution's side, the interactor's warden.
};

inline constexpr std::size_t size_digits = 9;

inline void set_field(Request& request, const std::string& name, const std::string& value) {
    if (name == "word") return request.words.push_back(value);
    if (name == "variable") return request.variables.push_back(value);
    if (name == "server") return request.server.push_back(value);

    if (name == "wants_a_file") {
        request.wants_a_file = true;
    } else if (name == "is_sandboxed") {
        request.is_sandboxed = true;
    } else if (name == "is_traced") {
        request.is_traced = true;
    } else if (name == "folder") {
        request.folder = value;
    } else if (name == "input") {
        request.input = value;
    } else if (name == "output") {
        request.output = value;
    } else if (name == "holds_output") {
        request.holds_output = value == "1";
    } else if (name == "lifeline") {
        request.lifeline = value;
    } else if (name == "cpu_seconds") {
        request.cpu_seconds = std::stod(value);
    } else if (name == "wall_seconds") {
        request.wall_seconds = std::stod(value);
    } else if (name == "memory_bytes") {
        request.memory_bytes = std::stoll(value);
    } else if (name == "stack_bytes") {
        request.stack_bytes = std::stoll(value);
    } else if (name == "output_bytes") {
        request.output_bytes = std::stoll(value);
    } else if (name == "file_bytes") {
        request.file_bytes = std::stoll(value);
    } else if (name == "files") {
        request.files = std::stoll(value);
    } else if (name == "stderr_bytes") {
        request.stderr_bytes = std::stoul(value);
    } else if (name == "peer") {
        request.peer = std::stoi(value);
    } else {
        throw std::runtime_error("a request has the unknown field " + name);
    }
}

inline bool fill_from_stdin(std::string& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(STDIN_FILENO, &bytes[done], bytes.size() - done);
        if (count <= 0) return false;
        done += static_cast<std::size_t>(count);
    }
    return true;
}

/// Nothing at the end of stdin.
inline std::optional<Request> read_request() {
    std::string size(size_digits, ' ');
    if (!fill_from_stdin(size)) return std::nullopt;
    std::string text(std::stoul(size), ' ');
    if (!fill_from_stdin(text)) return std::nullopt;

    Request request;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t equals = text.find('=', start);
        const std::size_t end = text.find('\0', start);
        set_field(request, text.substr(start, equals - start), text.substr(equals + 1, end - equals - 1));
        start = end + 1;
    }
    return request;
}

}  // namespace warden
