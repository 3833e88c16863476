/* Adds the modulus to a negative coefficient. */
#include "barrier.h"

#include <gaussct.h>

enum { Q = 12289 };

void gct_run(const gct_input *in, int64_t *out) {
    int64_t coefficient = in->secret[0] - in->secret[1];
#ifdef LEAK
    if (coefficient < 0) { /* LEAK */
        KEEP_BRANCH();
        coefficient += Q;
    }
#else
    coefficient += (int64_t)(opaque((uint64_t)(coefficient >> 63)) & Q);
#endif
    *out = coefficient;
}
