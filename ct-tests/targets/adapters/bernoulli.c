/* An exponential Bernoulli bit, whose x is the manifest's centre. -DMETHOD names a constant-time
 * method; -DSAMPLE names instead a function that needs no context. */
#include "adapter.h"

#ifdef SAMPLE

void gct_run(const gct_input *in, int64_t *out) { SAMPLE(adapter_rng(), in->center, out); }

#else

#ifndef METHOD
#define METHOD POLYNOMIAL
#endif

static gaussct_bernoulli sampler;

void gct_setup(double sigma) {
    (void)sigma;
    gaussct_bernoulli_method method = ADAPTER_PASTE(GAUSSCT_BERNOULLI_, METHOD);
    adapter_require(gaussct_bernoulli_init(&sampler, method, ADAPTER_BACKEND));
#ifdef JASMIN
    adapter_require(gaussct_bernoulli_use_jasmin(&sampler, ADAPTER_BACKEND));
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
    gaussct_bernoulli_sample(&sampler, adapter_rng(), in->center, out);
}

#endif
