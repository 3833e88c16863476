/* AES-256 (FIPS 197) in counter mode (SP 800-38A), on AES-NI. There is no portable form: one from
 * tables would leak its key, and ChaCha20 is faster than a bitsliced one. */
#include "stream.h"

#if GAUSSCT_X86_64
#include <immintrin.h>

#define TARGET_AES __attribute__((target("aes,ssse3")))
#define AES_INLINE ALWAYS_INLINE TARGET_AES

/* `state` holds the 15 round keys, then the counter's low and high words. */
enum { ROUNDS = 14, COUNTER_LOW = 30, COUNTER_HIGH = 31 };
/* Eight blocks in flight hide the latency of a round. */
enum { WAYS = 8, AES_BLOCK_BYTES = 16 };

AES_INLINE __m128i round_key(const uint64_t *state, int round) {
    return _mm_loadu_si128((const __m128i *)state + round);
}

/* Round key `round` from the two before it. */
AES_INLINE __m128i next_round_key(__m128i two_back, __m128i one_back, int round) {
    /* With the same word in every column ShiftRows does nothing, so a last round is SubWord. */
    bool rotates = round % 2 == 0;
    __m128i word = _mm_shuffle_epi8(one_back, _mm_set1_epi32(rotates ? 0x0C0F0E0D : 0x0F0E0D0C));
    word = _mm_aesenclast_si128(word, _mm_set1_epi32(rotates ? 1 << (round / 2 - 1) : 0));
    __m128i sums = _mm_xor_si128(two_back, _mm_slli_si128(two_back, 4));
    return _mm_xor_si128(_mm_xor_si128(sums, _mm_slli_si128(sums, 8)), word);
}

TARGET_AES static void expand_key(uint64_t *state, const uint8_t *key) {
    memcpy(state, key, 32);
    for (int round = 2; round <= ROUNDS; round++) {
        __m128i next =
            next_round_key(round_key(state, round - 2), round_key(state, round - 1), round);
        _mm_storeu_si128((__m128i *)state + round, next);
    }
}

/* The next eight counters, still little-endian. The counter is public. */
AES_INLINE void next_counters(uint64_t *low, uint64_t *high, __m128i *counters) {
    __m128i counter = _mm_set_epi64x((long long)*high, (long long)*low);
    bool carries = *low > UINT64_MAX - WAYS;
#pragma GCC unroll 8
    for (int i = 0; i < WAYS; i++) counters[i] = _mm_add_epi64(counter, _mm_set_epi64x(0, i));
    if (UNLIKELY(carries)) {
#pragma GCC unroll 8
        for (int i = 0; i < WAYS; i++) {
            counters[i] = _mm_add_epi64(counters[i], _mm_set_epi64x(*low + (uint64_t)i < *low, 0));
        }
        ++*high;
    }
    *low += WAYS;
}

TARGET_AES static void aes256_ctr_generate(uint64_t *state, uint8_t *out, size_t blocks) {
    const __m128i reverse = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    uint64_t low = state[COUNTER_LOW], high = state[COUNTER_HIGH];
    for (; blocks > 0; blocks--, out += WAYS * (size_t)AES_BLOCK_BYTES) {
        __m128i x[WAYS];
        next_counters(&low, &high, x);
#pragma GCC unroll 8
        for (int i = 0; i < WAYS; i++) {
            x[i] = _mm_xor_si128(_mm_shuffle_epi8(x[i], reverse), round_key(state, 0));
        }
#pragma GCC unroll 16
        for (int round = 1; round < ROUNDS; round++) {
#pragma GCC unroll 8
            for (int i = 0; i < WAYS; i++) x[i] = _mm_aesenc_si128(x[i], round_key(state, round));
        }
        __m128i last_key = round_key(state, ROUNDS);
#pragma GCC unroll 8
        for (int i = 0; i < WAYS; i++) {
            _mm_storeu_si128((__m128i *)out + i, _mm_aesenclast_si128(x[i], last_key));
        }
    }
    state[COUNTER_LOW] = low;
    state[COUNTER_HIGH] = high;
}

gaussct_status gaussct_rng_init_aes256_ctr(gaussct_rng *rng, const uint8_t key[32],
                                           const uint8_t *counter) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("aes") || !__builtin_cpu_supports("ssse3")) {
        return GAUSSCT_ERR_BACKEND;
    }
    gaussct_rng_init_stream(rng, aes256_ctr_generate, WAYS * (size_t)AES_BLOCK_BYTES);
    expand_key(rng->state, key);
    rng->state[COUNTER_HIGH] = counter ? load64_be(counter) : 0;
    rng->state[COUNTER_LOW] = counter ? load64_be(counter + 8) : 0;
    return GAUSSCT_OK;
}

#else

gaussct_status gaussct_rng_init_aes256_ctr(gaussct_rng *rng, const uint8_t key[32],
                                           const uint8_t *counter) {
    (void)rng, (void)key, (void)counter;
    return GAUSSCT_ERR_BACKEND;
}

#endif
