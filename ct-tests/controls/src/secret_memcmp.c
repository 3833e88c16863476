/* Compares a re-encrypted ciphertext with the one that was received, as a KEM does. */
#include "barrier.h"

#include <gaussct.h>
#include <string.h>

void gct_run(const gct_input *in, int64_t *out) {
#ifdef LEAK
    *out = memcmp(in->secret, in->message, in->message_len) != 0; /* LEAK */
#else
    uint64_t difference = 0;
    for (size_t i = 0; i < in->message_len; i++) {
        difference |= in->secret[i] ^ in->message[i];
    }
    *out = (int64_t)(less_mask(0, difference) & 1);
#endif
}
