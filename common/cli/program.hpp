#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "common/io/streams.hpp"

namespace solverkit::cli {

class Arguments;

/// One row of a program's table of options.
struct Option {
    std::string_view name;
    /// Empty for a switch, `one|two` for a choice, or a word such as `N`.
    std::string_view value;
    std::string_view help;

    /// Empty unless the value is a choice.
    [[nodiscard]] std::vector<std::string_view> choices() const;
    /// As it is typed: `--format text|json`.
    [[nodiscard]] std::string usage() const;
};

/// What one command line asks for. Each step may be left empty.
struct Job {
    /// Answers one file. Without this step the program reads no input.
    std::function<void(const Streams&)> answer{};
    /// Runs after the last file, after a fault too.
    std::function<void(Writer&)> finish{};
    /// Runs before `answer` if the other side of a terminal or pipe waits for us to speak first.
    std::function<void(const Streams&)> greet{};
};

/// A program as plain data. The parser, --help, the man page and the completions all come from it.
struct Program {
    std::string_view name;
    std::string_view summary;
    std::string_view input;  ///< The input format, in lines of at most 80 characters.
    std::string_view example;
    std::string_view prompt;
    std::vector<Option> options;
    Job (*prepare)(const Arguments&);  ///< Throws UsageError.

    /// Its own options, then those that every program has.
    [[nodiscard]] std::vector<Option> all_options() const;
};

/// The whole of main(). Returns the exit status.
int run(const Program& program, int argc, const char* const* argv);

}  // namespace solverkit::cli
