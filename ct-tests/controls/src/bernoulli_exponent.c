/* A Bernoulli trial of probability exp(-x / 16), as one trial for each set bit of x. */
#include "barrier.h"

#include <gaussct.h>

enum { BITS = 6 };

/* 2^16 exp(-2^i / 16), rounded. */
static const uint16_t FACTORS[BITS] = {61565, 57835, 51039, 39750, 24109, 8869};

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t x = in->secret[0];
    uint16_t coins[BITS];
    gct_random(coins, sizeof coins);
    uint64_t accept = 1;
    for (int i = 0; i < BITS; i++) {
#ifdef LEAK
        if (x >> i & 1) { /* LEAK */
            KEEP_BRANCH();
            accept &= less_mask(coins[i], FACTORS[i]);
        }
#else
        accept &= less_mask(coins[i], FACTORS[i]) | opaque(~x >> i);
#endif
    }
    *out = (int64_t)accept;
}
