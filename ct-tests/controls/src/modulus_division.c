/* Rounds a coefficient modulo q to one bit. Compilers divide by a constant with a multiplication,
 * but not when they optimise for size. */
#include <gaussct.h>

enum { Q = 3329 };

void gct_run(const gct_input *in, int64_t *out) {
    uint32_t coefficient = in->secret[0] * 13U;
    uint32_t scaled = 2 * coefficient + Q / 2;
#ifdef LEAK
    *out = scaled / Q & 1; /* LEAK */
#else
    uint64_t reciprocal = (UINT64_C(1) << 32) / Q + 1;
    *out = (int64_t)(scaled * reciprocal >> 32 & 1);
#endif
}
