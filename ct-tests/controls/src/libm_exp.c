/* The threshold exp(-x) of a rejection step, for x in [0, 1). */
#include <gaussct.h>
#include <math.h>

void gct_run(const gct_input *in, int64_t *out) {
    double x = in->secret[0] * 0x1p-8;
#ifdef LEAK
    double threshold = exp(-x); /* LEAK */
#else
    double threshold = 1 - x * (1 - x * (1. / 2 - x * (1. / 6 - x * (1. / 24 - x * (1. / 120)))));
#endif
    *out = (int64_t)(threshold * 0x1p8);
}
