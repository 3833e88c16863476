/* A uniform integer below a secret count, which is the whole part of the manifest's sigma. */
#include "adapter.h"

void gct_run(const gct_input *in, int64_t *out) {
    gaussct_uniform sampler;
    gaussct_uniform_init(&sampler, (uint64_t)(int64_t)in->sigma);
    gaussct_uniform_sample(&sampler, adapter_rng(), out);
}
