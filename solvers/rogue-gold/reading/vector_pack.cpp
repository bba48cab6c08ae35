#include "solvers/rogue-gold/reading/pack.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

namespace solverkit::rogue {
namespace {

[[gnu::target("avx2")]] __m256i equal(__m256i text, char c) {
    return _mm256_cmpeq_epi8(text, _mm256_set1_epi8(c));
}

[[gnu::target("avx2")]] __m256i letters(__m256i text) {
    const __m256i lower = text | _mm256_set1_epi8(0x20);
    return _mm256_cmpgt_epi8(lower, _mm256_set1_epi8('a' - 1)) &
           _mm256_cmpgt_epi8(_mm256_set1_epi8('z' + 1), lower);
}

[[gnu::target("avx2")]] Bits to_bits(__m256i matches) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(matches));
}

[[gnu::target("avx2")]] bool pack_blocks_with_avx2(const char* cells, std::size_t count, Floor floor,
                                                   Block* blocks) {
    __m256i ordinary = _mm256_set1_epi8(-1);
    for (std::size_t index = 0; index < count; ++index) {
        Block block;
        for (int first = 0; first < 64; first += 32, cells += 32) {
            const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
            const __m256i gold = equal(text, '$');
            const __m256i open = gold | equal(text, static_cast<char>(floor));
            const __m256i monsters = letters(text) | equal(text, '*') | equal(text, '&');
            ordinary &= open | monsters | equal(text, '#');
            block.open |= to_bits(open) << first;
            block.monsters |= to_bits(monsters) << first;
            block.gold |= to_bits(gold) << first;
        }
        blocks[index] = block;
    }
    return to_bits(ordinary) == 0xffffffff;
}

}  // namespace

PackBlocks fastest_packer() {
    return __builtin_cpu_supports("avx2") ? pack_blocks_with_avx2 : pack_blocks_plainly;
}

}  // namespace solverkit::rogue

#else

solverkit::rogue::PackBlocks solverkit::rogue::fastest_packer() { return pack_blocks_plainly; }

#endif
