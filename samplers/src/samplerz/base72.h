/* The scan of the 72-bit table, for the base sampler and for every form of SamplerZ. */
#ifndef GAUSSCT_BASE72_H
#define GAUSSCT_BASE72_H

#include "../ct_avx2.h"
#include "../generated/base72_table.h"
#include "../internal.h"

/* Counts the rows above top * 2^64 + word, for top < 256. Constant-time. */
ALWAYS_INLINE uint64_t base72_count(uint64_t top, uint64_t word) {
    uint64_t low = word & INT64_MAX, high = top << 1 | word >> 63;
    uint64_t wide = 0, narrow = 0;
#pragma GCC unroll 32
    for (int i = 0; i < BASE72_WIDE_ROWS; i++) {
        wide += ct_less_u63(high - ct_less_u63(low, base72_low[i]), base72_high[i]);
    }
#pragma GCC unroll 32
    for (int i = BASE72_WIDE_ROWS; i < BASE72_ROWS; i++) narrow += ct_less_u63(low, base72_low[i]);
    return wide + (narrow & ct_sign_mask(high - 1));
}

#if GAUSSCT_X86_64

/* One limb of one row in all four lanes. */
AVX2_INLINE __m256i base72_limb_x4(const uint64_t *limbs, int row) {
    /* gcc 12 builds a constant that it can see in three instructions; this is one load. */
    __asm__("" : "+r"(limbs));
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(limbs + row)));
}

/* base72_count in each lane. A comparison gives -1, so the sums run downwards. */
AVX2_INLINE __m256i base72_count_x4(__m256i top, __m256i word) {
    __m256i zero = _mm256_setzero_si256();
    __m256i low = _mm256_and_si256(word, splat_x4(INT64_MAX));
    __m256i high = _mm256_or_si256(_mm256_add_epi64(top, top), _mm256_srli_epi64(word, 63));
    __m256i wide = zero, narrow = zero;
#pragma GCC unroll 32
    for (int i = 0; i < BASE72_WIDE_ROWS; i++) {
        __m256i borrow = _mm256_cmpgt_epi64(base72_limb_x4(base72_low, i), low);
        __m256i rest = _mm256_add_epi64(high, borrow);
        wide = _mm256_sub_epi64(wide, _mm256_cmpgt_epi64(base72_limb_x4(base72_high, i), rest));
    }
#pragma GCC unroll 32
    for (int i = BASE72_WIDE_ROWS; i < BASE72_ROWS; i++) {
        narrow = _mm256_sub_epi64(narrow, _mm256_cmpgt_epi64(base72_limb_x4(base72_low, i), low));
    }
    __m256i is_narrow = ct_barrier_x4(_mm256_cmpeq_epi64(high, zero));
    return _mm256_add_epi64(wide, _mm256_and_si256(narrow, is_narrow));
}

int64_t gaussct_base72_sample_avx2(const uint8_t *coins);
void gaussct_base72_batch_avx2(const uint8_t *coins, int64_t *out, size_t n);

#endif
#endif
