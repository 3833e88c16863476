/* Spreads a message's bits over coefficients, each 0 or (q + 1) / 2. The source has no branch,
 * but clang sees that the mask has two values and may make one. */
#include "barrier.h"

#include <gaussct.h>

enum { BYTES = 32, HALF_Q = 1665 };

__attribute__((noinline)) void spread(int16_t *coefficients, const uint8_t *message) {
    for (unsigned i = 0; i < BYTES; i++) {
        for (unsigned j = 0; j < 8; j++) {
#ifdef LEAK
            coefficients[8 * i + j] = (int16_t)(-(message[i] >> j & 1) & HALF_Q); /* LEAK */
#else
            coefficients[8 * i + j] = (int16_t)(opaque(-(uint64_t)(message[i] >> j & 1)) & HALF_Q);
#endif
        }
    }
}

void gct_run(const gct_input *in, int64_t *out) {
    int16_t coefficients[8 * BYTES];
    spread(coefficients, in->secret);
    *out = coefficients[in->message[0]];
}
