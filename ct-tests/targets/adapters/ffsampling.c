/* The Falcon example's fast Fourier sampling, for n = count / 2.
 *
 * A real key takes too long to make for each call, and would hardly vary. So the tree is drawn: its
 * leaves from the inputs' sigmas, and its polynomials from the secret bytes. The target comes from
 * the inputs' centres. */
#include "ffsampling.h"

#include "adapter.h"

#ifndef INIT
#define INIT gaussct_samplerz_init
#endif

static gaussct_samplerz sampler;
static fft_roots roots;

void gct_setup(double sigma) {
    (void)sigma;
    adapter_require(INIT(&sampler, GAUSSCT_FALCON512_SIGMA_MIN, ADAPTER_BACKEND));
    fft_roots_init(&roots);
}

typedef struct {
    const uint8_t *bytes;
    const double *inv_sigmas;
} ingredients;

static void draw_tree(cplx *tree, size_t m, ingredients *from) {
    if (m == 0) {
        *tree = (cplx){*from->inv_sigmas++, 0};
        return;
    }
    for (size_t j = 0; j < m; j++, from->bytes += 2) {
        tree[j] = (cplx){(from->bytes[0] - 127.5) * 0x1p-8, (from->bytes[1] - 127.5) * 0x1p-8};
    }
    draw_tree(tree + m, m / 2, from);
    draw_tree(tree + m + tree_size(m / 2), m / 2, from);
}

/* `state` holds the target's 2m values, then the tree. */
void gct_prepare(gct_input *in) {
    size_t m = in->count / 4;
    cplx *target = in->state;
    fft_forward(&roots, target, in->centers, m);
    fft_forward(&roots, target + m, in->centers + 2 * m, m);
    draw_tree(target + 2 * m, m, &(ingredients){in->secret, in->inv_sigmas});
}

void gct_run(const gct_input *in, int64_t *out) {
    size_t m = in->count / 4;
    cplx *target = in->state;
    cplx z[2 * FALCON_MAX_M];
    ff_sample(&(ff_sampler){&roots, &sampler, adapter_rng()}, target + 2 * m, target, z, m);
    ff_round(&roots, out, z, m);
    ff_round(&roots, out + 2 * m, z + m, m);
}
