/* A CDT scan that stops at the row it wants. */
#include "small_cdt.h"

void gct_run(const gct_input *in, int64_t *out) {
    (void)in;
    uint64_t coin = draw_coin();
#ifdef LEAK
    int64_t z = 0;
    while (coin >= CDT[z]) { /* LEAK */
        z++;
    }
    *out = z;
#else
    *out = full_scan(coin);
#endif
}
