/* A CDT search that starts where a guide table says, by the coin's top bits. The steps that
 * follow are fixed in number and have no branch. */
#include "small_cdt.h"

#ifdef LEAK
static const uint8_t GUIDE[8] = {0, 0, 0, 1, 1, 1, 2, 3};
#endif

void gct_run(const gct_input *in, int64_t *out) {
    (void)in;
    uint64_t coin = draw_coin();
#ifdef LEAK
    uint64_t z = GUIDE[coin >> 13]; /* LEAK */
    for (int step = 0; step < 4; step++) {
        z += ~less_mask(coin, CDT[z]) & 1;
    }
    *out = (int64_t)z;
#else
    *out = full_scan(coin);
#endif
}
