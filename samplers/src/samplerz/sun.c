/* SamplerZ on Sun et al.'s Bernoulli sampler, repaired to a fixed number of draws. */
#include "sun.h"

static uint64_t fixed_chain(gaussct_rng *rng, uint64_t x_q58) {
    return bernoulli_chain(x_q58, rng_take(rng, BERNOULLI_CHAIN_BYTES));
}

static gaussct_status sample_sun(const gaussct_samplerz *ctx, gaussct_rng *rng,
                                 double center, double inv_sigma, int64_t *out) {
    return samplerz_on(fixed_chain, ctx, rng, center, inv_sigma, out);
}

gaussct_status gaussct_samplerz_init_sun(gaussct_samplerz *ctx, double sigma_min,
                                         gaussct_backend backend) {
    return gaussct_samplerz_setup(ctx, sigma_min, backend, sample_sun);
}
