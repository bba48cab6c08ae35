#pragma once

#include <cstdint>
#include <string>

namespace solverkit::chess {

/// 0 is a1, 1 is b1, and 63 is h8. Files and ranks count from 0.
class Square {
public:
    constexpr Square() = default;
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(int file, int rank) : Square(rank * 8 + file) {}

    [[nodiscard]] constexpr std::uint8_t index() const { return index_; }
    [[nodiscard]] constexpr int file() const { return index_ % 8; }
    [[nodiscard]] constexpr int rank() const { return index_ / 8; }
    [[nodiscard]] constexpr bool is_dark() const { return (file() + rank()) % 2 == 0; }
    [[nodiscard]] std::string name() const {
        return {static_cast<char>('a' + file()), static_cast<char>('1' + rank())};
    }

    constexpr bool operator==(Square other) const { return index_ == other.index_; }
    constexpr bool operator!=(Square other) const { return index_ != other.index_; }

private:
    std::uint8_t index_ = 0;
};

}  // namespace solverkit::chess
