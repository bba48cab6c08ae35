#include "common/io/diagnostics.hpp"

#include "common/io/quote.hpp"

namespace solverkit {

void Diagnostics::say(std::string_view text) {
    answers_.flush();
    write_message(messages_, std::string(text) + '\n');
}

void Diagnostics::fail(const InputError& error) {
    has_failed_ = true;
    print(error.position(), error.what());
}

void Diagnostics::forgive(const InputError& error) {
    if (!origin_.is_typed) throw InputError(error);
    print(error.position(), error.what());
}

void Diagnostics::print(TextPosition position, std::string_view text) {
    std::string message = std::string(origin_.program) + ": " + escaped(origin_.file);
    if (position.line > 0) {
        message += ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
    }
    say(message.append(": ").append(text));
}

void write_message(ByteSink& messages, std::string_view text) {
    try {
        messages.write(text);
    } catch (const OutputError&) {
        return;
    }
}

}  // namespace solverkit
