/* Expands a secret seed to a value modulo q. The seed fixes the number of rejections, so every
 * use of one key takes the same, telling time. */
#include <gaussct.h>
#include <string.h>

enum { Q = 3329 };

static uint32_t next_word(uint64_t *state) {
    *state = *state * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(*state >> 32);
}

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t state = 0;
    memcpy(&state, in->secret, sizeof state);
#ifdef LEAK
    uint32_t value = 0;
    do { value = next_word(&state) >> 20; } while (value >= Q); /* LEAK */
#else
    uint32_t value = (uint32_t)((uint64_t)next_word(&state) * Q >> 32);
#endif
    *out = value;
}
