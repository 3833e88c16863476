/* Picks one of two words under a mask. clang makes a conditional move of that, and then decides
 * that a jump is cheaper than a conditional move from memory. */
#include "barrier.h"

#include <gaussct.h>
#include <string.h>

__attribute__((noinline)) uint64_t choose(uint64_t coin, uint64_t kept, const uint64_t *other) {
#ifdef LEAK
    return kept ^ (-(uint64_t)(coin < 100) & (kept ^ *other)); /* LEAK */
#else
    return kept ^ (less_mask(coin, 100) & (kept ^ *other));
#endif
}

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t words[2];
    memcpy(words, in->secret + 1, sizeof words);
    *out = (int64_t)choose(in->secret[0], words[0], &words[1]);
}
