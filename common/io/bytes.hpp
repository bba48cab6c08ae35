#pragma once

#include <cstddef>

#include "common/io/output.hpp"

namespace solverkit {

class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, and returns how many it stored: 0 at the end of input.
    /// The capacity is 16 or more. Throws InputError.
    virtual std::size_t read(char* into, std::size_t capacity) = 0;
};

}  // namespace solverkit
