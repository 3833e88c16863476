/* A variable-time sampler for any sigma and centre, which -DSAMPLE names. */
#include "adapter.h"

#ifndef SAMPLE
#define SAMPLE gaussct_karney_sample_var
#endif

void gct_run(const gct_input *in, int64_t *out) {
    SAMPLE(adapter_rng(), in->center, in->sigma, out);
}
