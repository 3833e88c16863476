/* Micciancio and Walter's sampler, with a secret sigma and centre. */
#include "adapter.h"

static gaussct_micciancio_walter sampler;

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(gaussct_micciancio_walter_init(&sampler, ADAPTER_BACKEND));
}

void gct_run(const gct_input *in, int64_t *out) {
    gaussct_micciancio_walter_sample(&sampler, adapter_rng(), in->center, in->sigma, out);
}
