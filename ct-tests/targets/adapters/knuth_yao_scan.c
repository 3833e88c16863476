/* Column-scanning Knuth-Yao. -DSHUFFLED adds the lookup table and the shuffle. */
#include "adapter.h"

static gaussct_knuth_yao_scan sampler;

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(gaussct_knuth_yao_scan_init(&sampler, &gaussct_knuth_yao_matrix_bliss128));
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef SHUFFLED
    gaussct_knuth_yao_scan_shuffled_var(&sampler, adapter_rng(), out, in->count);
#else
    gaussct_knuth_yao_scan_batch_var(&sampler, adapter_rng(), out, in->count);
#endif
}
