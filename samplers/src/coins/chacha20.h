/* ChaCha20's state in a gaussct_rng: the RFC's 16 words, one in each element of `state`. */
#ifndef GAUSSCT_COINS_CHACHA20_H
#define GAUSSCT_COINS_CHACHA20_H

#include "stream.h"

enum { CHACHA_WORDS = 16, CHACHA_KEY = 4, CHACHA_COUNTER = 12, CHACHA_NONCE = 13 };
enum { CHACHA_BLOCK_BYTES = 64, CHACHA_DOUBLE_ROUNDS = 10, CHACHA_AVX2_BLOCKS = 8 };

ALWAYS_INLINE void chacha20_advance(uint64_t *state, uint64_t blocks) {
    uint64_t counter = state[CHACHA_COUNTER] + blocks;
    state[CHACHA_COUNTER] = (uint32_t)counter;
    state[CHACHA_NONCE] = (uint32_t)(state[CHACHA_NONCE] + (counter >> 32));
}

#if GAUSSCT_X86_64
/* A stream_generator whose blocks are eight of ChaCha20's. */
void gaussct_chacha20_generate_avx2(uint64_t *state, uint8_t *out, size_t blocks);
#endif

#endif
