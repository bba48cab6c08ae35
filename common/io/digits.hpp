#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

// Decimal numbers to and from text, eight digits at a time. They touch up to 7 bytes past the number.
namespace solverkit::detail {

/// Eight bytes of text, with the first as the lowest.
using Word = std::uint64_t;

inline constexpr Word each_byte = 0x0101010101010101;
inline constexpr Word eight_digits = 100'000'000;

inline Word little_endian(Word word) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

inline Word load_word(const char* text) {
    Word word = 0;
    std::memcpy(&word, text, 8);
    return little_endian(word);
}

/// The number whose digits are the bytes. Each step joins neighbours: into pairs, fours, and then all eight.
inline Word join_digits(Word digits) {
    const Word pairs = (digits * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ff;
    const Word fours = (pairs * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffff;
    return (fours * (Word{10'000} << 32 | 1)) >> 32;
}

/// Reads up to 24 digits, and moves past them. More than 19 may wrap around.
/// A minus sign before them is read as a zero, so that no load has to wait to learn if there is one.
inline Word take_digits(const char*& text) {
    static constexpr std::array<Word, 8> powers{1, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000};
    Word minus_to_zero = static_cast<Word>(*text == '-') * ('-' ^ '0');
    Word number = 0;
#if __GNUC__ >= 8
#pragma GCC unroll 3
#endif
    for (int words = 0; words < 3; ++words) {
        const Word digits = load_word(text) ^ '0' * each_byte ^ minus_to_zero;
        // Adding 118 sets the high bit of a byte over 9.
        const Word others = (digits | (digits + 118 * each_byte)) & 128 * each_byte;
        if (others != 0) {
            const auto count = static_cast<unsigned>(__builtin_ctzll(others)) / 8;
            text += count;
            return number * powers[count] + join_digits(digits << 8 << (56 - 8 * count));
        }
        number = number * eight_digits + join_digits(digits);
        text += 8;
        minus_to_zero = 0;
    }
    return number;
}

/// For each number below 10,000, its digits as four bytes.
struct FourDigits {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a std::array takes long to fill as a constant
    std::uint32_t of[10'000]{};

    constexpr FourDigits() {
        for (unsigned n = 0; n < 10'000; ++n) of[n] = of[n / 10] >> 8 | n % 10 << 24;
    }
};

inline constexpr FourDigits four_digits{};

/// Writes the last eight digits, or fewer where they are all that the number has. Returns their end.
inline char* put_word(char* text, std::uint32_t number, bool is_first) {
    const Word digits = four_digits.of[number / 10'000] | Word{four_digits.of[number % 10'000]} << 32;
    const int zeros = is_first ? __builtin_ctzll(digits | Word{1} << 56) / 8 : 0;
    const Word word = little_endian((digits | '0' * each_byte) >> (8 * zeros));
    std::memcpy(text, &word, 8);
    return text + 8 - zeros;
}

/// Writes a number of an unsigned type, and returns its end.
template <typename Unsigned>
char* put_digits(char* text, Unsigned number) {
    if (number < eight_digits) return put_word(text, static_cast<std::uint32_t>(number), true);
    const Unsigned high = number / eight_digits;
    text =
        high < eight_digits ? put_word(text, static_cast<std::uint32_t>(high), true) : put_digits(text, high);
    return put_word(text, static_cast<std::uint32_t>(number % eight_digits), false);
}

#ifdef __SIZEOF_INT128__
using Widest = __uint128_t;
#else
using Widest = Word;
#endif

template <typename Integer>
char* put_integer(char* text, Integer number) {
    using Unsigned = std::conditional_t<sizeof number <= 8, Word, Widest>;
    // Arithmetic, since a branch on the sign could not be predicted.
    const auto minus = static_cast<Unsigned>(number < Integer{});
    *text = '-';
    return put_digits(text + minus, static_cast<Unsigned>(number) * (1 - 2 * minus));
}

}  // namespace solverkit::detail
