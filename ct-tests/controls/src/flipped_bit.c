/* SamplerZ's base table, scanned in full. With -DLEAK, one row has a bit flipped, which changes one
 * sample in 2^60. */
#include <gaussct.h>

#include "generated/base72_table.h"

__extension__ typedef unsigned __int128 uint128;

void gct_run(const gct_input *in, int64_t *out) {
    const uint8_t *coins = gct_borrow(9);
    uint128 uniform = 0;
    (void)in;
    for (size_t i = 0; i < 9; i++) {
        uniform = uniform << 8 | coins[i];
    }
    for (size_t i = 0; i < BASE72_ROWS; i++) {
        uint128 row = (uint128)base72_high[i] << 63 | base72_low[i];
#ifdef LEAK
        row ^= (uint128)(i == 15) << 12;
#endif
        out[0] += (int64_t)((uniform - row) >> 127);
    }
}
