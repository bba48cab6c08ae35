#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace solverkit::testing {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

enum class Arrival { whole, a_byte_at_a_time };

/// A file to read. One that has no buffer gives a byte at a time.
inline OwnedFile file_with(const std::string& text, Arrival arrival = Arrival::whole) {
    OwnedFile file(fmemopen(nullptr, text.size() + 1, "w+"), std::fclose);
    if (arrival == Arrival::a_byte_at_a_time) std::setvbuf(file.get(), nullptr, _IONBF, 0);
    std::fwrite(text.data(), 1, text.size(), file.get());
    std::rewind(file.get());
    return file;
}

}  // namespace solverkit::testing
