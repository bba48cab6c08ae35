#pragma once

#include <cstdlib>
#include <cstring>
#include <new>

namespace solverkit::detail {

/// The bytes that a reader has fetched and still needs. Zeros follow them, which stop every scan and let it
/// load whole words.
class ReadBuffer {
public:
    ReadBuffer() { grow(); }
    ReadBuffer(const ReadBuffer&) = delete;
    ReadBuffer& operator=(const ReadBuffer&) = delete;
    ~ReadBuffer() { std::free(bytes_); }

    [[nodiscard]] const char* data() const { return bytes_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Drops the first `spent` bytes, and appends what `read(into, capacity)` stores. False if that is
    /// nothing.
    template <typename Read>
    bool refill(std::size_t spent, const Read& read) {
        if (spent > 0) std::memmove(bytes_, bytes_ + spent, size_ - spent);
        resize(size_ - spent);
        if (capacity_ - size_ < block) grow();
        const std::size_t count = read(bytes_ + size_, block);
        resize(size_ + count);
        return count > 0;
    }

    void resize(std::size_t size) {
        size_ = size;
        std::memset(bytes_ + size_, 0, slack);
    }

private:
    static constexpr std::size_t block = 1 << 16;
    static constexpr std::size_t slack = 8;

    /// realloc() moves a large block's pages, where a copy would hold the text twice.
    void grow() {
        void* const larger = std::realloc(bytes_, 2 * (capacity_ + block) + slack);
        if (larger == nullptr) throw std::bad_alloc();
        bytes_ = static_cast<char*>(larger);
        capacity_ = 2 * (capacity_ + block);
        resize(size_);
    }

    char* bytes_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace solverkit::detail
