/* A cumulative table of 16 bits for the controls that search one. Only its shape matters. */
#ifndef CONTROLS_SMALL_CDT_H
#define CONTROLS_SMALL_CDT_H

#include "barrier.h"

#include <gaussct.h>

enum { ROWS = 8 };

static const uint32_t CDT[ROWS] = {23559, 43819, 56704, 62764, 64872, 65414, 65517, 65536};

static inline uint64_t draw_coin(void) {
    uint16_t coin = 0;
    gct_random(&coin, sizeof coin);
    return coin;
}

/* The number of rows at or below the coin. It reads them all. */
static inline int64_t full_scan(uint64_t coin) {
    uint64_t z = 0;
    for (int row = 0; row < ROWS; row++) {
        z += ~less_mask(coin, CDT[row]) & 1;
    }
    return (int64_t)z;
}

#endif
