#pragma once

#include <cstdlib>
#include <cstring>
#include <new>
#include <string_view>

namespace solverkit::detail {

/// Holds the bytes that a reader has fetched and still needs.
class ReadBuffer {
public:
    ReadBuffer() = default;
    ReadBuffer(const ReadBuffer&) = delete;
    ~ReadBuffer() { std::free(bytes_); }

    /// Gives `kept`, a part of the last result, and after it what `read(into, capacity)` stores.
    /// A word of zeros follows them, which stops every scan and lets it load whole words.
    template <typename Read>
    std::string_view refill(std::string_view kept, const Read& read) {
        constexpr std::size_t block = 1 << 16;
        std::size_t size = kept.size();
        if (size > 0 && kept.data() != bytes_) std::memmove(bytes_, kept.data(), size);
        if (size + block + 8 > capacity_) {
            // realloc() moves a large block's pages, where a copy would hold the text twice.
            void* const larger = std::realloc(bytes_, 2 * (size + block));
            if (larger == nullptr) throw std::bad_alloc();
            bytes_ = static_cast<char*>(larger);
            capacity_ = 2 * (size + block);
        }
        size += read(bytes_ + size, block);
        std::memset(bytes_ + size, 0, 8);
        return {bytes_, size};
    }

private:
    char* bytes_ = nullptr;
    std::size_t capacity_ = 0;
};

}  // namespace solverkit::detail
