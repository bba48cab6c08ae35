#pragma once

#include <memory>

#include "common/io/bytes.hpp"
#include "common/io/output.hpp"

namespace solverkit {

/// An Output with a buffer of its own, for bytes that go elsewhere than to a FILE.
class SinkOutput final : public Output {
public:
    explicit SinkOutput(ByteSink& sink) : Output(detail::Window{&start_, &next_, &end_}), sink_(sink) {
        room().move(start_, capacity);
    }

    ~SinkOutput() override {
        try {
            flush();
        } catch (const std::exception&) {
            detail::exit_unwritten();
        }
    }

    void flush() override {
        const std::string_view bytes(start_, static_cast<std::size_t>(next_ - start_));
        room().move(start_, capacity);
        if (!bytes.empty()) sink_.write(bytes);
    }

private:
    static constexpr std::ptrdiff_t capacity = 1 << 16;

    detail::Window room() { return {&start_, &next_, &end_}; }

    /// Filling the buffer to the brim keeps every write a whole number of pages.
    void overflow(std::string_view text) override {
        while (!text.empty()) {
            if (room().size() == 0) flush();
            const std::size_t count = text.copy(next_, static_cast<std::size_t>(room().size()));
            room().advance(static_cast<std::ptrdiff_t>(count));
            text.remove_prefix(count);
        }
    }

    ByteSink& sink_;
    std::unique_ptr<std::array<char, capacity>> buffer_{new std::array<char, capacity>};
    char* start_ = buffer_->data();
    char* next_ = nullptr;
    detail::Window::End end_{};
};

}  // namespace solverkit
