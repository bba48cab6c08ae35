#pragma once

#include "common/io/stdio_stream.hpp"
#include "common/io/streams.hpp"

namespace solverkit {

/// The whole of a program for an online judge: stdin to stdout, with no options. Returns the exit status.
inline int judge_main(std::string_view program, void (*answer)(const Streams&)) {
    StdioStream input(stdin);
    StdioStream output(stdout);
    StdioStream messages(stderr);
    try {
        Writer writer(output);
        Diagnostics diagnostics({program, "<stdin>"}, writer, messages);
        answer_file(input, writer, diagnostics, answer);
        writer.flush();
        return diagnostics.has_failed() ? 1 : 0;
    } catch (const std::exception& error) {
        write_message(messages, std::string(program) + ": " + error.what() + '\n');
        return 1;
    }
}

}  // namespace solverkit
