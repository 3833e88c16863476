/* COSAC. -DFORM names the form, -DPUBLISHED takes the printed one, -DBATCH makes a batch call. */
#include "adapter.h"

#ifndef FORM
#define FORM ONE_PASS
#endif
#define COSAC_FORM ADAPTER_PASTE(GAUSSCT_COSAC_, FORM)

#ifdef PUBLISHED

static gaussct_cosac_published sampler;

void gct_setup(double sigma) {
    adapter_require(gaussct_cosac_published_init(&sampler, sigma, COSAC_FORM, ADAPTER_BACKEND));
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef BATCH
    gaussct_cosac_published_batch(&sampler, adapter_rng(), in->centers, out, in->count);
#else
    gaussct_cosac_published_sample(&sampler, adapter_rng(), in->center, out);
#endif
}

#else

static gaussct_cosac sampler;

/* Sigma is secret here, so this gets the low end of its range. */
void gct_setup(double sigma) {
    adapter_require(gaussct_cosac_init(&sampler, sigma, COSAC_FORM, ADAPTER_BACKEND));
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef BATCH
    gaussct_cosac_batch(&sampler, adapter_rng(), in->centers, in->sigmas, out, in->count);
#else
    gaussct_cosac_sample(&sampler, adapter_rng(), in->center, in->sigma, out);
#endif
}

#endif
