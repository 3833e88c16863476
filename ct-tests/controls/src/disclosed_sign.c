/* [[disclose]] lets `sample` branch for its rejection loop. With -DLEAK a branch on the sign hides
 * behind that leave, where `taint` must let it through. */
#include "small_rejection.h"

static int64_t sample(void) {
    trial last;
    do {
        last = next_trial();
    } while (!last.accept);
#ifdef LEAK
    if (last.negative) { /* LEAK */
        __asm__ volatile(""); /* keeps the branch from becoming a conditional move */
        return -last.magnitude;
    }
    return last.magnitude;
#else
    return signed_by_mask(last);
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
    (void)in;
    out[0] = sample();
}
