/* ChaCha20 on AVX2: vector i holds word i of eight consecutive blocks. */
#include "chacha20.h"

#if GAUSSCT_X86_64
#include <immintrin.h>

#define AVX2_INLINE ALWAYS_INLINE TARGET_AVX2

/* A rotation by whole bytes is one shuffle. */
AVX2_INLINE __m256i rotate(__m256i x, int bits) {
    if (bits == 16) {
        return _mm256_shuffle_epi8(x, _mm256_setr_epi32(0x01000302, 0x05040706, 0x09080B0A,
                                                        0x0D0C0F0E, 0x01000302, 0x05040706,
                                                        0x09080B0A, 0x0D0C0F0E));
    }
    if (bits == 8) {
        return _mm256_shuffle_epi8(x, _mm256_setr_epi32(0x02010003, 0x06050407, 0x0A09080B,
                                                        0x0E0D0C0F, 0x02010003, 0x06050407,
                                                        0x0A09080B, 0x0E0D0C0F));
    }
    return _mm256_or_si256(_mm256_slli_epi32(x, bits), _mm256_srli_epi32(x, 32 - bits));
}

AVX2_INLINE void mix(__m256i *sum, __m256i addend, __m256i *rotated, int bits) {
    *sum = _mm256_add_epi32(*sum, addend);
    *rotated = rotate(_mm256_xor_si256(*rotated, *sum), bits);
}

/* Four quarter rounds, step by step. `skew` is 0 for the columns and 1 for the diagonals. */
AVX2_INLINE void round_x8(__m256i *x, int skew) {
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
#pragma GCC unroll 4
        for (int a = 0; a < 4; a++) {
            int b = 4 + (a + skew) % 4, c = 8 + (a + 2 * skew) % 4, d = 12 + (a + 3 * skew) % 4;
            mix(x + a, x[b], x + d, half ? 8 : 16);
            mix(x + c, x[d], x + b, half ? 7 : 12);
        }
    }
}

/* From four words of blocks 0..7 to quads[i] = those words of block i, beside those of block i + 4. */
AVX2_INLINE void transpose(const __m256i *words, __m256i *quads) {
    __m256i low01 = _mm256_unpacklo_epi32(words[0], words[1]);
    __m256i high01 = _mm256_unpackhi_epi32(words[0], words[1]);
    __m256i low23 = _mm256_unpacklo_epi32(words[2], words[3]);
    __m256i high23 = _mm256_unpackhi_epi32(words[2], words[3]);
    quads[0] = _mm256_unpacklo_epi64(low01, low23);
    quads[1] = _mm256_unpackhi_epi64(low01, low23);
    quads[2] = _mm256_unpacklo_epi64(high01, high23);
    quads[3] = _mm256_unpackhi_epi64(high01, high23);
}

/* Writes eight words of each of the eight blocks. */
AVX2_INLINE void store_half_blocks(const __m256i *words, uint8_t *out) {
    __m256i first[4], second[4];
    transpose(words, first);
    transpose(words + 4, second);
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        _mm256_storeu_si256((__m256i *)(out + i * CHACHA_BLOCK_BYTES),
                            _mm256_permute2x128_si256(first[i], second[i], 0x20));
        _mm256_storeu_si256((__m256i *)(out + (i + 4) * CHACHA_BLOCK_BYTES),
                            _mm256_permute2x128_si256(first[i], second[i], 0x31));
    }
}

/* The counter is a multiple of 8, so it never carries between two lanes. */
AVX2_INLINE __m256i initial_word(const uint64_t *state, int i) {
    __m256i word = _mm256_set1_epi32((int)(uint32_t)state[i]);
    __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return i == CHACHA_COUNTER ? _mm256_add_epi32(word, lanes) : word;
}

TARGET_AVX2 void gaussct_chacha20_generate_avx2(uint64_t *state, uint8_t *out, size_t blocks) {
    for (; blocks > 0; blocks--, out += CHACHA_AVX2_BLOCKS * (size_t)CHACHA_BLOCK_BYTES) {
        __m256i x[CHACHA_WORDS];
#pragma GCC unroll 16
        for (int i = 0; i < CHACHA_WORDS; i++) x[i] = initial_word(state, i);
        for (int round = 0; round < CHACHA_DOUBLE_ROUNDS; round++) {
            round_x8(x, 0);
            round_x8(x, 1);
        }
#pragma GCC unroll 16
        for (int i = 0; i < CHACHA_WORDS; i++) {
            x[i] = _mm256_add_epi32(x[i], initial_word(state, i));
        }
        store_half_blocks(x, out);
        store_half_blocks(x + 8, out + 32);
        chacha20_advance(state, CHACHA_AVX2_BLOCKS);
    }
}

#endif
