/* The discrete Ziggurat on -DRECTANGLES=M. -DSHORTCUT and -DPUBLISHED choose those forms, and
 * -DSINGLE makes one call for each sample. */
#include "adapter.h"

#ifndef RECTANGLES
#define RECTANGLES 4
#endif
#ifdef SHORTCUT
#define METHOD GAUSSCT_ZIGGURAT_SHORTCUT
#else
#define METHOD GAUSSCT_ZIGGURAT_PLAIN
#endif
#ifdef PUBLISHED
#define SAMPLE gaussct_ziggurat_sample_var_published
#define BATCH gaussct_ziggurat_batch_var_published
#else
#define SAMPLE gaussct_ziggurat_sample_var
#define BATCH gaussct_ziggurat_batch_var
#endif

static gaussct_ziggurat sampler;
static uint64_t memory[GAUSSCT_ZIGGURAT_BYTES(RECTANGLES) / sizeof(uint64_t) + 1];

void gct_setup(double sigma) {
    gaussct_ziggurat_table table;
    adapter_require(gaussct_ziggurat_build(&table, sigma, RECTANGLES, memory, sizeof memory));
    adapter_require(gaussct_ziggurat_init(&sampler, &table, METHOD));
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef SINGLE
    for (size_t i = 0; i < in->count; i++) SAMPLE(&sampler, adapter_rng(), out + i);
#else
    BATCH(&sampler, adapter_rng(), out, in->count);
#endif
}
