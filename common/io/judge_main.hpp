#pragma once

#include <cerrno>
#include <cstdio>

#include "common/io/bytes.hpp"
#include "common/io/errors.hpp"
#include "common/io/streams.hpp"

namespace solverkit {

/// Bytes through standard C, for judges on any system. A read waits until its block is full.
class StdioStream final : public ByteSource, public ByteSink {
public:
    explicit StdioStream(std::FILE* file) : file_(file) {}

    std::size_t read(char* into, std::size_t capacity) override {
        const std::size_t count = std::fread(into, 1, capacity, file_);
        if (count == 0 && std::ferror(file_) != 0) throw file_error("read", errno);
        return count;
    }

    void write(std::string_view bytes) override {
        if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size() || std::fflush(file_) != 0) {
            throw OutputError(errno);
        }
    }

private:
    std::FILE* file_;
};

/// The whole of a program for an online judge: stdin to stdout, with no options. Returns the exit status.
inline int judge_main(std::string_view program, void (*answer)(const Streams&)) {
    StdioStream input(stdin);
    StdioStream messages(stderr);
    try {
        Output output;
        Diagnostics diagnostics({program, "<stdin>"}, output, messages);
        answer_file(input, output, diagnostics, answer);
        output.flush();
        return diagnostics.has_failed() ? 1 : 0;
    } catch (const std::exception& error) {
        write_message(messages, std::string(program) + ": " + error.what() + '\n');
        return 1;
    }
}

}  // namespace solverkit
