/* SamplerZ's base sampler. -DBATCH makes one batch call. */
#include "adapter.h"

static gaussct_base72 sampler;

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(gaussct_base72_init(&sampler, ADAPTER_BACKEND));
#ifdef JASMIN
    adapter_require(gaussct_base72_use_jasmin(&sampler, ADAPTER_BACKEND));
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef BATCH
    gaussct_base72_batch(&sampler, adapter_rng(), out, in->count);
#else
    (void)in;
    gaussct_base72_sample(&sampler, adapter_rng(), out);
#endif
}
