#pragma once

#include <cstdint>

namespace solverkit {

/// A set of the numbers 0 to 63: squares of a chessboard, or neighbouring cells of a row.
using Bits = std::uint64_t;

constexpr Bits bit(int index) { return Bits{1} << index; }
constexpr Bits without_lowest(Bits bits) { return bits & (bits - 1); }

/// Compilers know this idiom, and use one instruction where the processor has it.
constexpr int count_bits(Bits bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

/// Requires bits != 0.
constexpr int lowest_bit(Bits bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/// The members of a set in rising order: `for (const int index : EachBit{bits})`.
struct EachBit {
    Bits bits;

    [[nodiscard]] constexpr EachBit begin() const { return *this; }
    [[nodiscard]] static constexpr EachBit end() { return {0}; }
    constexpr int operator*() const { return lowest_bit(bits); }
    constexpr void operator++() { bits = without_lowest(bits); }
    constexpr bool operator!=(EachBit other) const { return bits != other.bits; }
};

}  // namespace solverkit
