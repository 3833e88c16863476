/* SamplerZ at Falcon-512's sigma_min. -DINIT names the form; -DBATCH makes one batch call;
 * -DJASMIN names the function that puts a Jasmin kernel in its place. */
#include "adapter.h"

#ifndef INIT
#define INIT gaussct_samplerz_init
#endif

static gaussct_samplerz sampler;

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(INIT(&sampler, GAUSSCT_FALCON512_SIGMA_MIN, ADAPTER_BACKEND));
#ifdef JASMIN
    adapter_require(JASMIN(&sampler, ADAPTER_BACKEND));
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef BATCH
    gaussct_samplerz_batch(&sampler, adapter_rng(), in->centers, in->inv_sigmas, out, in->count);
#else
    gaussct_samplerz_sample(&sampler, adapter_rng(), in->center, in->inv_sigma, out);
#endif
}
