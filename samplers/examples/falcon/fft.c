#include "fft.h"

#include <math.h>

void fft_roots_init(fft_roots *roots) {
    const double pi = acos(-1.0);
    double angle[FALCON_MAX_N] = {0, pi / 2};
    for (size_t k = 2; k < FALCON_MAX_N; k++) angle[k] = angle[k / 2] / 2 + (k % 2 ? pi : 0);
    for (size_t k = 0; k < FALCON_MAX_N; k++) roots->root[k] = (cplx){cos(angle[k]), sin(angle[k])};
}

void fft_split(const fft_roots *roots, cplx *halves, const cplx *f, size_t m) {
    for (size_t j = 0; 2 * j < m; j++) {
        cplx at_root = cplx_scale(f[2 * j], 0.5), at_opposite = cplx_scale(f[2 * j + 1], 0.5);
        halves[j] = cplx_add(at_root, at_opposite);
        halves[m / 2 + j] =
            cplx_mul(cplx_sub(at_root, at_opposite), cplx_conj(roots->root[m + 2 * j]));
    }
}

void fft_merge(const fft_roots *roots, cplx *f, const cplx *halves, size_t m) {
    for (size_t j = 0; 2 * j < m; j++) {
        cplx even = halves[j], odd = cplx_mul(halves[m / 2 + j], roots->root[m + 2 * j]);
        f[2 * j] = cplx_add(even, odd);
        f[2 * j + 1] = cplx_sub(even, odd);
    }
}

/* The polynomial's coefficients are `stride` apart. `spare` has room for m values. */
static void forward(const fft_roots *roots, cplx *values, cplx *spare, const double *coefficients,
                    size_t stride, size_t m) {
    if (m < 2) {
        *values = (cplx){coefficients[0], coefficients[stride]};
        return;
    }
    forward(roots, spare, values, coefficients, 2 * stride, m / 2);
    forward(roots, spare + m / 2, values, coefficients + stride, 2 * stride, m / 2);
    fft_merge(roots, values, spare, m);
}

static void inverse(const fft_roots *roots, cplx *values, cplx *spare, double *coefficients,
                    size_t stride, size_t m) {
    if (m < 2) {
        coefficients[0] = values->re;
        coefficients[stride] = values->im;
        return;
    }
    fft_split(roots, spare, values, m);
    inverse(roots, spare, values, coefficients, 2 * stride, m / 2);
    inverse(roots, spare + m / 2, values, coefficients + stride, 2 * stride, m / 2);
}

void fft_forward(const fft_roots *roots, cplx *values, const double *coefficients, size_t m) {
    cplx spare[FALCON_MAX_M];
    forward(roots, values, spare, coefficients, 1, m);
}

void fft_inverse(const fft_roots *roots, double *coefficients, cplx *values, size_t m) {
    cplx spare[FALCON_MAX_M];
    inverse(roots, values, spare, coefficients, 1, m);
}
