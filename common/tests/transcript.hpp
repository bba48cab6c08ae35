#pragma once

#include "common/io/memory.hpp"
#include "common/io/streams.hpp"

namespace solverkit::testing {

/// All that answering one file in memory gives.
struct Transcript {
    std::string output;
    std::string messages;
    bool failed = false;

    bool operator==(const Transcript& other) const {
        return output == other.output && messages == other.messages && failed == other.failed;
    }
};

/// The messages open with `test: in`.
template <typename Answer>
Transcript transcript_of(MemorySource source, const Answer& answer) {
    MemorySink output;
    MemorySink messages;
    SinkOutput writer(output);
    Diagnostics diagnostics({"test", "in"}, writer, messages);
    answer_file(source, writer, diagnostics, answer);
    writer.flush();
    return {output.text, messages.text, diagnostics.has_failed()};
}

/// Throws std::logic_error unless the text reads the same whole and a byte at a time, and unless a
/// failure has a message, with no control byte in it.
template <typename Answer>
Transcript checked_transcript_of(std::string_view text, const Answer& answer) {
    Transcript whole = transcript_of(MemorySource(text), answer);
    if (!(whole == transcript_of(MemorySource(text, 1), answer)))
        throw std::logic_error("reads differ by their size");
    const auto is_control = [](char c) {
        return c != '\n' && (static_cast<unsigned char>(c) < ' ' || c == '\x7f');
    };
    if (std::any_of(whole.messages.begin(), whole.messages.end(), is_control))
        throw std::logic_error("unsafe message");
    if (whole.failed && whole.messages.empty()) throw std::logic_error("silent failure");
    return whole;
}

}  // namespace solverkit::testing
