/* Calls a Jasmin control on eight secret coins and a public table. */
#include <gaussct.h>

uint64_t control(const uint64_t table[16], uint64_t secret, uint64_t index);

void gct_run(const gct_input *in, int64_t *out) {
    static const uint64_t table[16] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3};
    uint64_t secret;
    gct_random(&secret, sizeof secret);
    *out = (int64_t)control(table, secret, in->message[0]);
}
