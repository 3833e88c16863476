/* The integer samplers that the G-lattice example can run on. */
#ifndef G_INTEGER_SAMPLERS_H
#define G_INTEGER_SAMPLERS_H

#include <gaussct_published.h>

#include "g_lattice.h"

/* Every sampler, set up for each of a lattice's deviations. */
typedef struct {
    gaussct_generic generic[G_WIDTHS], hidden[G_WIDTHS];
    gaussct_generic_published generic_published[G_WIDTHS];
    gaussct_cosac cosac;
    double sigmas[G_WIDTHS][G_VALUES];
} g_samplers;

static inline gaussct_status g_samplers_init(g_samplers *all, const g_lattice *lattice) {
    const gaussct_generic_base base = GAUSSCT_GENERIC_BASE_CDT;
    const gaussct_backend backend = GAUSSCT_BACKEND_AUTO;
    double least = lattice->sigmas[0];
    for (int i = 1; i < G_WIDTHS; i++) least = fmin(least, lattice->sigmas[i]);

    gaussct_status status = gaussct_cosac_init(&all->cosac, least, GAUSSCT_COSAC_ONE_PASS, backend);
    for (int i = 0; i < G_WIDTHS && status == GAUSSCT_OK; i++) {
        double sigma = lattice->sigmas[i];
        for (int j = 0; j < G_VALUES; j++) all->sigmas[i][j] = sigma;
        status = gaussct_generic_init(&all->generic[i], sigma, base, backend);
        if (status != GAUSSCT_OK) break;
        status = gaussct_generic_init_hidden(&all->hidden[i], least, sigma, base, backend);
        if (status != GAUSSCT_OK) break;
        status = gaussct_generic_published_init(&all->generic_published[i], sigma, base);
    }
    return status;
}

static inline gaussct_status g_draw_generic(const void *sampler, gaussct_rng *rng, int width,
                                            const double *centers, int64_t *out) {
    const g_samplers *all = sampler;
    return gaussct_generic_batch(&all->generic[width], rng, centers, out, G_VALUES);
}

static inline gaussct_status g_draw_hidden(const void *sampler, gaussct_rng *rng, int width,
                                           const double *centers, int64_t *out) {
    const g_samplers *all = sampler;
    return gaussct_generic_batch(&all->hidden[width], rng, centers, out, G_VALUES);
}

static inline gaussct_status g_draw_published(const void *sampler, gaussct_rng *rng, int width,
                                              const double *centers, int64_t *out) {
    const gaussct_generic_published *ctx = &((const g_samplers *)sampler)->generic_published[width];
    return gaussct_generic_published_batch(ctx, rng, centers, out, G_VALUES);
}

static inline gaussct_status g_draw_cosac(const void *sampler, gaussct_rng *rng, int width,
                                          const double *centers, int64_t *out) {
    const g_samplers *all = sampler;
    return gaussct_cosac_batch(&all->cosac, rng, centers, all->sigmas[width], out, G_VALUES);
}

static inline gaussct_status g_draw_karney(const void *sampler, gaussct_rng *rng, int width,
                                           const double *centers, int64_t *out) {
    const g_samplers *all = sampler;
    return gaussct_karney_batch_var(rng, centers, all->sigmas[width], out, G_VALUES);
}

static inline gaussct_status g_draw_rejection(const void *sampler, gaussct_rng *rng, int width,
                                              const double *centers, int64_t *out) {
    const g_samplers *all = sampler;
    return gaussct_rejection_batch_var(rng, centers, all->sigmas[width], out, G_VALUES);
}

typedef struct {
    const char *name;
    g_integer_fn *draw;
} g_choice;

static const g_choice G_CHOICES[] = {
    {"generic", g_draw_generic},
    {"generic-hidden", g_draw_hidden},
    {"cosac", g_draw_cosac},
    {"generic-published", g_draw_published},
    {"karney", g_draw_karney},
    {"rejection", g_draw_rejection},
};

enum { G_CHOICE_COUNT = sizeof G_CHOICES / sizeof *G_CHOICES };

#endif
