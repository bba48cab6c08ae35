#pragma once

#include <cstddef>
#include <string_view>

namespace solverkit {

class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, and returns how many it stored: 0 at the end of input.
    /// Requires capacity >= 16. Throws InputError.
    virtual std::size_t read(char* into, std::size_t capacity) = 0;
};

class ByteSink {
public:
    virtual ~ByteSink() = default;

    /// Writes all of it, or throws OutputError.
    virtual void write(std::string_view bytes) = 0;
};

}  // namespace solverkit
