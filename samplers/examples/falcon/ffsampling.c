#include "ffsampling.h"

#include <math.h>
#include <string.h>

/* Builds the subtree of one self-adjoint diagonal entry, and destroys it and `spare`. */
static void build_child(const fft_roots *roots, cplx *tree, cplx *diagonal, cplx *spare, size_t m,
                        double sigma) {
    if (m == 1) {
        *tree = (cplx){sqrt(diagonal->re) / sigma, 0};
        return;
    }
    /* Multiplying by d = even + x odd has the matrix (even odd; conj(odd) even). */
    fft_split(roots, spare, diagonal, m);
    memcpy(diagonal, spare, m / 2 * sizeof *spare);
    tree_build(roots, tree, spare, spare + m / 2, diagonal, m / 2, sigma);
}

void tree_build(const fft_roots *roots, cplx *tree, cplx *g00, cplx *g01, cplx *g11, size_t m,
                double sigma) {
    for (size_t j = 0; j < m; j++) {
        tree[j] = cplx_scale(cplx_conj(g01[j]), 1 / g00[j].re);
        g11[j].re -= cplx_norm(g01[j]) / g00[j].re;
    }
    build_child(roots, tree + m, g00, g01, m, sigma);
    build_child(roots, tree + m + tree_size(m / 2), g11, g01, m, sigma);
}

static unsigned sample_pair(const ff_sampler *ff, const cplx *tree, const cplx *t, cplx *z,
                            cplx *spare, size_t m);

/* Draws one polynomial z near t; they may be the same array. `spare` has room for 4m values.
 * A status derives from secrets, so they are joined without a branch. */
static unsigned sample_one(const ff_sampler *ff, const cplx *tree, const cplx *t, cplx *z,
                           cplx *spare, size_t m) {
    if (m < 2) {
        int64_t re, im;
        unsigned errors = gaussct_samplerz_sample(ff->sampler, ff->rng, t->re, tree->re, &re);
        errors |= gaussct_samplerz_sample(ff->sampler, ff->rng, t->im, tree->re, &im);
        *z = (cplx){(double)re, (double)im};
        return errors;
    }
    fft_split(ff->roots, spare, t, m);
    unsigned errors = sample_pair(ff, tree, spare, spare + m, spare + 2 * m, m / 2);
    fft_merge(ff->roots, z, spare + m, m);
    return errors;
}

/* Draws z1, moves t0 by what z1 missed, and draws z0. */
static unsigned sample_pair(const ff_sampler *ff, const cplx *tree, const cplx *t, cplx *z,
                            cplx *spare, size_t m) {
    const cplx *left = tree + m, *right = left + tree_size(m / 2);
    unsigned errors = sample_one(ff, right, t + m, z + m, spare, m);
    for (size_t j = 0; j < m; j++) {
        z[j] = cplx_add(t[j], cplx_mul(cplx_sub(t[m + j], z[m + j]), tree[j]));
    }
    return errors | sample_one(ff, left, z, z, spare, m);
}

/* x, or 0 if |x| < 2^-64: arithmetic on the subnormals that such an x leads to would be slow. */
static double flush_tiny(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    uint64_t keep = (((bits >> 52 & 0x7FF) - (1023 - 64)) >> 63) - 1;
    __asm__("" : "+r"(keep)); /* keeps the mask from becoming a branch */
    bits &= keep;
    memcpy(&x, &bits, sizeof x);
    return x;
}

unsigned ff_sample(const ff_sampler *ff, const cplx *tree, cplx *t, cplx *z, size_t m) {
    cplx spare[4 * FALCON_MAX_M];
    for (size_t j = 0; j < 2 * m; j++) t[j] = (cplx){flush_tiny(t[j].re), flush_tiny(t[j].im)};
    return sample_pair(ff, tree, t, z, spare, m);
}

void ff_round(const fft_roots *roots, int64_t *coefficients, cplx *values, size_t m) {
    double reals[FALCON_MAX_N];
    fft_inverse(roots, reals, values, m);
    /* Beside 1.5 * 2^52 a double has no room for a fraction. */
    for (size_t i = 0; i < 2 * m; i++) coefficients[i] = (int64_t)(reals[i] + 0x1.8p52 - 0x1.8p52);
}
