/* Bitsliced Knuth-Yao. -DCONVOLVED widens it to sigma = 215. */
#include "adapter.h"

#ifndef CIRCUIT
#define CIRCUIT gaussct_knuth_yao_bliss128
#else
extern const gaussct_knuth_yao_circuit CIRCUIT;
#endif

static gaussct_knuth_yao sampler;

void gct_setup(double sigma) {
    (void)sigma;
#ifdef CONVOLVED
    adapter_require(gaussct_knuth_yao_init_convolved(&sampler, &CIRCUIT, 3, 11, ADAPTER_BACKEND));
#else
    adapter_require(gaussct_knuth_yao_init(&sampler, &CIRCUIT, ADAPTER_BACKEND));
#endif
#ifdef JASMIN
    adapter_require(gaussct_knuth_yao_use_jasmin(&sampler, &gaussct_knuth_yao_bliss128_jasmin,
                                                 ADAPTER_BACKEND));
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
    gaussct_knuth_yao_batch(&sampler, adapter_rng(), out, in->count);
}
