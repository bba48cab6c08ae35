#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "common/io/sink_output.hpp"

namespace solverkit {

/// Input from memory, at most `piece` bytes a read. The text must outlive it.
class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string_view text, std::size_t piece = std::string_view::npos)
        : unread_(text), piece_(piece) {}

    std::size_t read(char* into, std::size_t capacity) override {
        const std::size_t count = unread_.copy(into, std::min(capacity, piece_));
        unread_.remove_prefix(count);
        return count;
    }

private:
    std::string_view unread_;
    std::size_t piece_;
};

struct MemorySink final : ByteSink {
    std::string text;

    void write(std::string_view bytes) override { text += bytes; }
};

}  // namespace solverkit
