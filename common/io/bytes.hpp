#pragma once

#include <cstddef>
#include <string_view>

namespace solverkit {

class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, and returns how many it stored: 0 at the end of input.
    /// The capacity is 16 or more. Throws InputError.
    virtual std::size_t read(char* into, std::size_t capacity) = 0;
};

struct ByteSink {
    virtual ~ByteSink() = default;

    /// Writes all of it, or throws.
    virtual void write(std::string_view bytes) = 0;
};

}  // namespace solverkit
