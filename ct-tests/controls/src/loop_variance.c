/* A loop that makes 2 turns on average for every sigma. With -DLEAK its variance is a tenth larger
 * for the upper half of sigma's range, which no test of means can see. */
#include <gaussct.h>

void gct_run(const gct_input *in, int64_t *out) {
    const uint8_t *coins = gct_borrow(2);
    unsigned tail = 60; /* of 256: the chance of 1 turn, and that of 3 */
#ifdef LEAK
    tail += 6 * (unsigned)(in->sigma > 1.5);
#else
    (void)in;
#endif
    uint8_t turns = (uint8_t)(2 - (coins[0] < tail) + (coins[0] > 255 - tail));
    for (uint8_t turn = 1, done = 0; !done; turn++) {
        done = turn == turns;
        GCT_DECLASSIFY("done", done); /* LEAK */
    }
    out[0] = coins[1];
}
