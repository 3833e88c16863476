/* A small isochronous rejection sampler, for the controls of `disclosure` to spoil. */
#ifndef SMALL_REJECTION_H
#define SMALL_REJECTION_H

#include <gaussct.h>

enum { TRIAL_BYTES = 3 };

typedef struct {
    int64_t magnitude;
    uint8_t negative, accept;
} trial;

/* Heavier magnitudes are accepted less often, but the trials before the last are independent of
 * it, so their number tells nothing of the output. */
static inline trial next_trial(void) {
    const uint8_t *coins = gct_borrow(TRIAL_BYTES);
    int64_t magnitude = coins[0] & 7;
    uint64_t margin = (uint64_t)(coins[2] - (256 - 32 * magnitude));
    return (trial){magnitude, (uint8_t)(coins[1] & 1), (uint8_t)(margin >> 63)};
}

static inline int64_t signed_by_mask(trial accepted) {
    int64_t mask = -(int64_t)accepted.negative;
    __asm__("" : "+r"(mask));
    return (accepted.magnitude ^ mask) - mask;
}

#endif
