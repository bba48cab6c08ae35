#include "common/cli/dialogue.hpp"

#include <algorithm>
#include <utility>

#include "common/ascii.hpp"

namespace solverkit::cli {
namespace {

/// Whether the text is a whole line of that one word, in any case.
bool is_command(std::string_view text, std::string_view command) {
    if (text.back() != '\n') return false;
    const std::string_view word = trimmed(text.substr(0, text.size() - 1));
    return std::equal(word.begin(), word.end(), command.begin(), command.end(),
                      [](char typed, char letter) { return to_lower(typed) == letter; });
}

}  // namespace

std::size_t Dialogue::read(char* into, std::size_t capacity) {
    for (;;) {
        if (is_at_line_start_) prompt();
        const std::string_view text(into, terminal_.read(into, capacity));
        if (text.empty()) {
            diagnostics_.say("");  // Ctrl-D has left the cursor after the prompt.
            return 0;
        }
        const bool opens_line = std::exchange(is_at_line_start_, text.back() == '\n');
        if (!opens_line || !diagnostics_.prompt().takes_commands) return text.size();
        if (is_command(text, "quit") || is_command(text, "exit")) return 0;
        if (!is_command(text, "help")) return text.size();
        diagnostics_.say(std::string(program_.input) + '\n' + std::string(program_.name) +
                         " --help lists the options.");
    }
}

void Dialogue::prompt() {
    if (!std::exchange(has_opened_, true))
        diagnostics_.say("Type " + std::string(job_.what_to_type) +
                         ". 'help' says more; 'quit' or Ctrl-D ends.");
    const std::string_view text = diagnostics_.prompt().text;
    write_message(messages_, text.empty() ? program_.prompt : text);
}

}  // namespace solverkit::cli
