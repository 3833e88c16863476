/* Fast Fourier sampling (Ducas and Prest, 2016), as Falcon uses it. */
#ifndef FALCON_FFSAMPLING_H
#define FALCON_FFSAMPLING_H

#include <gaussct_samplers.h>

#include "fft.h"

/* A tree over m values is one array: the node's polynomial L, then its left and right subtrees over
 * m / 2. A leaf is the tree over 0 values: one element whose real part is 1 / sigma. */
enum { FALCON_MAX_TREE = FALCON_MAX_M * 12 };

static inline size_t tree_size(size_t m) { return m ? m * (3 + (size_t)__builtin_ctzl(m)) : 1; }

/* Builds the tree of the Gram matrix (g00 g01; conj(g01) g11) for outputs of deviation `sigma`, and
 * destroys the three. It divides by secrets and takes their roots: run it once for a key. */
void tree_build(const fft_roots *roots, cplx *tree, cplx *g00, cplx *g01, cplx *g11, size_t m,
                double sigma);

typedef struct {
    const fft_roots *roots;
    const gaussct_samplerz *sampler;
    gaussct_rng *rng;
} ff_sampler;

/* Draws integer polynomials z = (z0, z1) near t = (t0, t1). Both hold 2m values; those of t below
 * 2^-64 are set to 0. It hides the tree, t and z as far as the integer sampler does. Returns 0
 * unless that sampler reported an error. */
unsigned ff_sample(const ff_sampler *ff, const cplx *tree, cplx *t, cplx *z, size_t m);

/* Rounds the 2m coefficients of a polynomial, and destroys its values. */
void ff_round(const fft_roots *roots, int64_t *coefficients, cplx *values, size_t m);

#endif
