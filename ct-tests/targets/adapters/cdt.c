/* The CDT samplers, on -DTABLE=NAME or on a table of -DBUILD_BITS=N built at set-up.
 * -DSEARCH takes the binary search, and -DSINGLE makes one call for each sample. */
#include "adapter.h"

#ifdef SEARCH
#define SAMPLE gaussct_cdt_sample_var
#define BATCH gaussct_cdt_batch_var
#else
#define SAMPLE gaussct_cdt_sample
#define BATCH gaussct_cdt_batch
#endif

static gaussct_cdt sampler;

#ifdef BUILD_BITS
void gct_setup(double sigma) {
    static void *memory;
    size_t bytes = gaussct_cdt_build_bytes(sigma, BUILD_BITS);
    free(memory);
    memory = malloc(bytes);
    gaussct_cdt_table table;
    adapter_require(gaussct_cdt_build(&table, sigma, BUILD_BITS, memory, bytes));
    adapter_require(gaussct_cdt_init(&sampler, &table, ADAPTER_BACKEND));
}
#else
#ifndef TABLE
#define TABLE gaussct_cdt_bliss128
#else
extern const gaussct_cdt_table TABLE;
#endif

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(gaussct_cdt_init(&sampler, &TABLE, ADAPTER_BACKEND));
#ifdef JASMIN
    adapter_require(gaussct_cdt_use_jasmin(&sampler, ADAPTER_BACKEND));
#endif
}
#endif

void gct_run(const gct_input *in, int64_t *out) {
#ifdef SINGLE
    for (size_t i = 0; i < in->count; i++) SAMPLE(&sampler, adapter_rng(), out + i);
#else
    BATCH(&sampler, adapter_rng(), out, in->count);
#endif
}
