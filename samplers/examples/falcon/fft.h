/* Real polynomials modulo x^n + 1, held as their values at m = n / 2 of its roots. The values at
 * the other roots are the conjugates. At m = 1 the one value is f(i) = f0 + i f1. */
#ifndef FALCON_FFT_H
#define FALCON_FFT_H

#include <stddef.h>

enum { FALCON_MAX_N = 1024, FALCON_MAX_M = FALCON_MAX_N / 2 };

/* Not C's complex type, whose multiplication branches on infinities. */
typedef struct {
    double re, im;
} cplx;

/* a * b, rounded before any sum. -ffp-contract=off is not enough: at -O3, gcc 12 still fuses the
 * steps of a complex product, and a centre then falls on the other side of an integer. */
static inline double product(double a, double b) {
    double result = a * b;
#if defined(__x86_64__)
    __asm__("" : "+x"(result));
#else
    __asm__("" : "+m"(result));
#endif
    return result;
}

static inline cplx cplx_add(cplx a, cplx b) { return (cplx){a.re + b.re, a.im + b.im}; }
static inline cplx cplx_sub(cplx a, cplx b) { return (cplx){a.re - b.re, a.im - b.im}; }
static inline cplx cplx_conj(cplx a) { return (cplx){a.re, -a.im}; }
static inline cplx cplx_scale(cplx a, double k) { return (cplx){a.re * k, a.im * k}; }
static inline double cplx_norm(cplx a) { return product(a.re, a.re) + product(a.im, a.im); }
static inline cplx cplx_mul(cplx a, cplx b) {
    return (cplx){product(a.re, b.re) - product(a.im, b.im),
                  product(a.re, b.im) + product(a.im, b.re)};
}

/* Value j of m is at root[m + j]. The square roots of root[k] are root[2k] and root[2k + 1]. */
typedef struct {
    cplx root[FALCON_MAX_N];
} fft_roots;

void fft_roots_init(fft_roots *roots);

/* f(x) = even(x^2) + x odd(x^2). f has m >= 2 values; `halves` holds even's m / 2, then odd's. */
void fft_split(const fft_roots *roots, cplx *halves, const cplx *f, size_t m);
void fft_merge(const fft_roots *roots, cplx *f, const cplx *halves, size_t m);

/* Between 2m coefficients and m values. The inverse destroys `values`. */
void fft_forward(const fft_roots *roots, cplx *values, const double *coefficients, size_t m);
void fft_inverse(const fft_roots *roots, double *coefficients, cplx *values, size_t m);

#endif
