/* Gives a half-Gaussian sample its sign. */
#include "small_cdt.h"

void gct_run(const gct_input *in, int64_t *out) {
    (void)in;
    int64_t z = full_scan(draw_coin());
    uint64_t negative = draw_coin() & 1;
#ifdef LEAK
    if (negative) { /* LEAK */
        KEEP_BRANCH();
        z = -z;
    }
#else
    z = (z ^ (int64_t)opaque(-negative)) + (int64_t)negative;
#endif
    *out = z;
}
