/* The radius of a Box-Muller step, from its square in [1, 2). */
#include <emmintrin.h>
#include <gaussct.h>

void gct_run(const gct_input *in, int64_t *out) {
    double square = 1 + in->secret[0] * 0x1p-8;
#ifdef LEAK
    double radius = _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set1_pd(square))); /* LEAK */
#else
    double inverse = 0.85; /* Newton's iteration for 1 / sqrt only multiplies */
    for (int step = 0; step < 5; step++) {
        inverse *= 1.5 - 0.5 * square * inverse * inverse;
    }
    double radius = square * inverse;
#endif
    *out = (int64_t)(radius * 0x1p20);
}
