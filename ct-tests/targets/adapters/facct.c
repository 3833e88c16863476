/* FACCT at the multiple of 1 / sqrt(2 ln 2) that is nearest to the manifest's sigma. */
#include <math.h>

#include "adapter.h"

static gaussct_facct sampler;

void gct_setup(double sigma) {
    adapter_require(gaussct_facct_init(&sampler, (uint32_t)lround(sigma * sqrt(2 * log(2)))));
}

void gct_run(const gct_input *in, int64_t *out) {
    (void)in;
    gaussct_facct_sample(&sampler, adapter_rng(), out);
}
