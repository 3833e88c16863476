/* Multiplies the centre with no branch, index or division, yet a subnormal centre is slower. The
 * twin first clears a tiny centre under a mask. */
#include <gaussct.h>

static double opaque(double x) {
    __asm__ volatile("" : "+x"(x));
    return x;
}

void gct_run(const gct_input *in, int64_t *out) {
#ifdef LEAK
    double center = in->center;
#else
    union {
        double real;
        uint64_t bits;
    } word = {.real = in->center};
    uint64_t tiny = (uint64_t)((int64_t)((word.bits >> 52 & 0x7FF) - 512) >> 63);
    __asm__("" : "+r"(tiny));
    word.bits &= ~tiny;
    double center = word.real;
#endif
    for (int i = 0; i < 24; i++) {
        center = opaque(center * 0.999); /* LEAK */
    }
    out[0] = (int64_t)(center * 1024);
}
