#pragma once

#include <cerrno>
#include <cstdio>
#include <string_view>

#include "errors.hpp"

namespace solverkit {

class ByteSink {
public:
    virtual ~ByteSink() = default;

    /// Writes all of it, or throws OutputError.
    virtual void write(std::string_view bytes) = 0;
};

/// Bytes through standard C, for judges on any system.
class StdioSink final : public ByteSink {
public:
    explicit StdioSink(std::FILE* file) : file_(file) {}

    void write(std::string_view bytes) override {
        if (file_ == nullptr) throw OutputError(EBADF);
        if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size() || std::fflush(file_) != 0)
            throw OutputError(errno);
    }

private:
    std::FILE* file_;
};

}  // namespace solverkit
