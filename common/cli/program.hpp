#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "common/cli/options.hpp"
#include "common/io/streams.hpp"

namespace solverkit::cli {

/// What the frame learns from the options that every program has.
struct Arguments {
    bool wants_color = false;  ///< From --color, NO_COLOR and where the output goes.
    bool writes_to_terminal = false;
};

/// What one command line asks for. Each step may be left empty.
struct Job {
    /// Answers one file. Without this step the program reads no input.
    std::function<void(const Streams&)> answer{};
    /// Runs after the last file, after a fault too.
    std::function<void(Output&)> finish{};
    /// Runs before `answer` if a person types the input.
    std::function<void(const Streams&)> greet{};
    /// For the line that opens a dialogue at a terminal, after the word "Type".
    std::string_view what_to_type = "the input";
};

/// A program as plain data. The parser, --help, the man page and the completions all come from it.
struct Program {
    std::string_view name;
    std::string_view summary;
    std::string_view input;  ///< The input format, in lines of at most 80 characters.
    std::string_view example;
    std::string_view prompt;  ///< At a terminal, unless the reader sets another.
    std::vector<Option> options;
    /// Called once the options have set their variables. Throws UsageError.
    std::function<Job(const Arguments&)> prepare;
};

/// The whole of main(). Returns the exit status.
int run(Program program, int argc, const char* const* argv);

}  // namespace solverkit::cli
