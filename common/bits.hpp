#pragma once

#include <cassert>
#include <cstdint>

namespace solverkit {

/// A set of the numbers 0 to 63: squares of a chessboard, or neighbouring cells of a row.
using Bits = std::uint64_t;

constexpr Bits bit(int index) { return Bits{1} << index; }
constexpr Bits without_lowest(Bits bits) { return bits & (bits - 1); }

constexpr int count_bits(Bits bits) { return __builtin_popcountll(bits); }

constexpr int lowest_bit(Bits bits) {
    assert(bits != 0);
    return __builtin_ctzll(bits);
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
