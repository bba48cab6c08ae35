#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace solverkit::testing {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

enum class Arrival { whole, a_byte_at_a_time };

/// A file to read. One in memory has no descriptor, so Input takes it a byte at a time.
inline OwnedFile file_with(const std::string& text, Arrival arrival = Arrival::whole) {
    const bool is_in_memory = arrival == Arrival::a_byte_at_a_time && !text.empty();
    OwnedFile file(is_in_memory ? fmemopen(nullptr, text.size() + 1, "w+") : std::tmpfile(), std::fclose);
    std::fwrite(text.data(), 1, text.size(), file.get());
    std::rewind(file.get());
    return file;
}

}  // namespace solverkit::testing
