/* Sun et al.'s generic sampler. -DBASE=BINARY changes the base, -DPUBLISHED takes the printed form
 * and -DBATCH makes one batch call. -DHIDDEN is Type I: its set-up reads the secret sigma, so it is
 * part of the measured call, unless -DPREPARED moves it out. */
#include "adapter.h"

#ifndef BASE
#define BASE CDT
#endif
#define GENERIC_BASE ADAPTER_PASTE(GAUSSCT_GENERIC_BASE_, BASE)

#ifdef PUBLISHED
typedef gaussct_generic_published context;
#define CALL(name) gaussct_generic_published_##name
#define LAST_ARGUMENTS GENERIC_BASE
#else
typedef gaussct_generic context;
#define CALL(name) gaussct_generic_##name
#define LAST_ARGUMENTS GENERIC_BASE, ADAPTER_BACKEND
#endif

static void choose_kernel(context *sampler) {
    (void)sampler;
#ifdef JASMIN
    adapter_require(gaussct_generic_use_jasmin(sampler, ADAPTER_BACKEND));
#endif
}

static void draw(const context *sampler, const gct_input *in, int64_t *out) {
#ifdef BATCH
    CALL(batch)(sampler, adapter_rng(), in->centers, out, in->count);
#else
    CALL(sample)(sampler, adapter_rng(), in->center, out);
#endif
}

#ifndef HIDDEN

static context public_sampler;

void gct_setup(double sigma) {
    adapter_require(CALL(init)(&public_sampler, sigma, LAST_ARGUMENTS));
    choose_kernel(&public_sampler);
}

void gct_run(const gct_input *in, int64_t *out) { draw(&public_sampler, in, out); }

#elif defined(PREPARED)

_Static_assert(sizeof(context) <= 128, "state_len must hold the context");

void gct_prepare(gct_input *in) {
    CALL(init_hidden)(in->state, GAUSSCT_GENERIC_SIGMA_MIN, in->sigma, LAST_ARGUMENTS);
    choose_kernel(in->state);
}

void gct_run(const gct_input *in, int64_t *out) { draw(in->state, in, out); }

#else

void gct_run(const gct_input *in, int64_t *out) {
    context sampler;
    CALL(init_hidden)(&sampler, GAUSSCT_GENERIC_SIGMA_MIN, in->sigma, LAST_ARGUMENTS);
    choose_kernel(&sampler);
    draw(&sampler, in, out);
}

#endif
