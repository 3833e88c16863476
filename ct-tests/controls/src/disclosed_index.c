/* [[disclose]] lets `look_up` read a table at a secret index. The index is masked by a coin, which
 * makes it independent of the secret. With -DLEAK the mask misses its top bit. */
#include <gaussct.h>

#ifdef LEAK
enum { MASK_BITS = 7 };
#else
enum { MASK_BITS = 15 };
#endif

static const volatile uint8_t TABLE[16] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3};

static uint8_t look_up(unsigned index) {
    return TABLE[index & 15]; /* LEAK */
}

void gct_run(const gct_input *in, int64_t *out) {
    const uint8_t *coins = gct_borrow(2);
    out[0] = (uint8_t)(look_up(in->secret[0] ^ (coins[0] & MASK_BITS)) + coins[1]);
}
