/* A rejection sampler whose accept threshold is a polynomial in doubles. With LEAK, a compiler may
 * fuse its multiplications and additions, which moves the threshold by a few parts in 2^53. */
#include <gaussct.h>

enum { DEGREE = 12, SQUARINGS = 4, REACH = 16 };

static double multiply_add(double a, double b, double c) {
#ifdef LEAK
    return a * b + c;
#else
    double product = a * b;
    __asm__("" : "+x"(product)); /* the product is rounded before the sum sees it */
    return product + c;
#endif
}

static double exp_neg(double x) {
    double small = -x / (1 << SQUARINGS);
    double y = 1;
    for (int k = DEGREE; k > 0; k--) {
        y = multiply_add(y, small * (1.0 / k), 1);
    }
    for (int i = 0; i < SQUARINGS; i++) {
        y *= y;
    }
    return y;
}

void gct_run(const gct_input *in, int64_t *out) {
    for (;;) {
        uint8_t candidate;
        uint64_t coin;
        gct_random(&candidate, 1);
        gct_random(&coin, sizeof coin);
        int z = candidate % (2 * REACH) - REACH;
        double x = (z - in->center) * in->inv_sigma;
        int accept = (int64_t)(coin >> 2) < (int64_t)(exp_neg(x * x / 2) * 0x1p62);
        GCT_DECLASSIFY("accept", accept);
        if (accept) {
            *out = z;
            return;
        }
    }
}
