/* Reads one entry of a table. */
#include "barrier.h"

#include <gaussct.h>

static const uint8_t PRIMES[16] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t index = in->secret[0] % 16U;
#ifdef LEAK
    *out = PRIMES[index]; /* LEAK */
#else
    uint64_t entry = 0;
    for (uint64_t i = 0; i < 16; i++) {
        entry |= PRIMES[i] & less_mask(opaque(i) ^ index, 1);
    }
    *out = (int64_t)entry;
#endif
}
