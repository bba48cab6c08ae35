#pragma once

#include <cerrno>
#include <cstdio>

#include "common/io/bytes.hpp"
#include "common/io/errors.hpp"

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

}  // namespace solverkit
