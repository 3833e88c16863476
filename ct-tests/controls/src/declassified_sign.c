/* Declassifies the accept bit, which is harmless. With -DLEAK, the sign as well. */
#include "small_rejection.h"

void gct_run(const gct_input *in, int64_t *out) {
    trial last;
    (void)in;
    do {
        last = next_trial();
        GCT_DECLASSIFY("accept", last.accept);
    } while (!last.accept);
#ifdef LEAK
    GCT_DECLASSIFY("sign", last.negative); /* LEAK */
#endif
    out[0] = signed_by_mask(last);
}
