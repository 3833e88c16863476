/* The 72-bit base sampler on AVX2. */
#include "base72_avx2.h"

#if GAUSSCT_X86_64

/* One sample, with four rows of the table in each vector. */
TARGET_AVX2 int64_t gaussct_base72_sample_avx2(const uint8_t *coins) {
    uint64_t word = load64_le(coins);
    __m256i low = splat_x4(word & INT64_MAX);
    __m256i high = splat_x4((uint64_t)coins[8] << 1 | word >> 63);
    __m256i count = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (int i = 0; i < BASE72_PADDED_ROWS; i += 4) {
        __m256i rest = _mm256_add_epi64(high, _mm256_cmpgt_epi64(load_x4(base72_low + i), low));
        count = _mm256_sub_epi64(count, _mm256_cmpgt_epi64(load_x4(base72_high + i), rest));
    }
    __m128i pair = _mm_add_epi64(_mm256_castsi256_si128(count), _mm256_extracti128_si256(count, 1));
    return _mm_cvtsi128_si64(_mm_add_epi64(pair, _mm_unpackhi_epi64(pair, pair)));
}

/* Bytes `first` to `first + 15` of samples 0 and 1, beside the same of samples 2 and 3. */
AVX2_INLINE __m256i load_pairs(const uint8_t *coins, int first) {
    const uint8_t *second_pair = coins + 2 * GAUSSCT_BASE72_COIN_BYTES;
    return _mm256_loadu2_m128i((const __m128i *)(second_pair + first),
                               (const __m128i *)(coins + first));
}

/* Four samples at a time, one in each lane. A pair's 18 bytes are word, top, word, top. */
TARGET_AVX2 void gaussct_base72_batch_avx2(const uint8_t *coins, int64_t *out, size_t n) {
    const __m256i pick_tops = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(7, -1, -1, -1, -1, -1, -1, -1, 15, -1, -1, -1, -1, -1, -1, -1));
    size_t i = 0;
    for (; i + 4 <= n; i += 4) {
        const uint8_t *group = coins + i * GAUSSCT_BASE72_COIN_BYTES;
        __m256i middle = load_pairs(group, 1);
        __m256i word = _mm256_blend_epi32(load_pairs(group, 0), middle, 0xCC);
        __m256i tops = _mm256_blend_epi32(middle, load_pairs(group, 2), 0xCC);
        store_x4(out + i, base72_count_x4(_mm256_shuffle_epi8(tops, pick_tops), word));
    }
    for (; i < n; i++) out[i] = gaussct_base72_sample_avx2(coins + i * GAUSSCT_BASE72_COIN_BYTES);
}

#endif
