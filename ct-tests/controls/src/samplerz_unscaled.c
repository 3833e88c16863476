/* SamplerZ without its factor sigma_min / sigma. The outputs keep their law and the only branch is
 * declassified, but a wider sigma is accepted sooner. -DCLEAN puts the factor back. */
#include <gaussct.h>

#include "samplerz/common.h"

void gct_run(const gct_input *in, int64_t *out) {
    ct_center center = ct_split_center(in->center);
    double spread = in->inv_sigma * in->inv_sigma * 0.5;
#ifdef CLEAN
    double damping = GAUSSCT_FALCON512_SIGMA_MIN * in->inv_sigma;
#else
    double damping = 1;
#endif
    for (int i = 0; i < SAMPLERZ_MAX_TRIALS; i++) {
        const uint8_t *coins = gct_borrow(18);
        uint64_t z0 = base72_count(coins[8], load64_le(coins));
        int64_t z = samplerz_propose(z0, coins[9] & 1);
        double x = samplerz_exponent(z, center.fraction, spread, z0, BASE_EXPONENT);
        uint64_t threshold = (uint64_t)(int64_t)(damping * exp_neg(x) * 0x1p62);
        uint64_t accept = ct_less_u63(load64_le(coins + 10) >> 2, threshold);
        *out = center.floor + z;
        GCT_DECLASSIFY("accept", accept); /* LEAK */
        if (accept) return;
    }
}
