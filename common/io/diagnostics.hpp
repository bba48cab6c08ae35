#pragma once

#include <string>
#include <string_view>

#include "common/io/bytes.hpp"
#include "common/io/errors.hpp"
#include "common/io/output.hpp"

namespace solverkit {

/// What a person at a terminal is asked for the next line.
struct Prompt {
    std::string_view text{};     ///< Empty for the program's usual one.
    bool takes_commands = true;  ///< False where a word such as `help` could be input.
};

/// The messages about one input file, each as `PROGRAM: FILE:LINE:COLUMN: text`.
class Diagnostics {
public:
    struct Origin {
        std::string_view program;
        std::string_view file;
        bool is_typed = false;  ///< A person types the input, so a fault in it is a typo.
    };

    /// `answers` is flushed before each message, so that the two streams read in order.
    Diagnostics(Origin origin, Output& answers, ByteSink& messages)
        : origin_(origin), answers_(answers), messages_(messages) {}

    [[nodiscard]] std::string_view file() const { return origin_.file; }
    [[nodiscard]] bool is_typed() const { return origin_.is_typed; }
    [[nodiscard]] bool has_failed() const { return has_failed_; }

    [[nodiscard]] Prompt prompt() const { return prompt_; }
    void set_prompt(Prompt prompt) { prompt_ = prompt; }

    /// A line for the person, as it stands.
    void say(std::string_view text);
    void warn(TextPosition position, const std::string& text) { print(position, "warning: " + text); }
    /// Reports a fault that makes the run fail.
    void fail(const InputError& error);
    /// Reports a typo and returns. For input that is not typed, throws the error on.
    void forgive(const InputError& error);

private:
    void print(TextPosition position, std::string_view text);

    Origin origin_;
    Output& answers_;
    ByteSink& messages_;
    Prompt prompt_;
    bool has_failed_ = false;
};

/// Writes to a stream for messages. If that fails there is nobody left to tell, and the answers go on.
void write_message(ByteSink& messages, std::string_view text);

}  // namespace solverkit
