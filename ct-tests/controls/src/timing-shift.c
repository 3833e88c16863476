/* A reduction that skips its work when the secret's low bit is clear. The twin always does it. */
#include <gaussct.h>

static uint64_t scramble(uint64_t x) {
    __asm__ volatile(".rept 12; imul %0, %0; .endr" : "+r"(x) : : "cc");
    return x;
}

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t value = scramble(in->secret[0]);
#ifdef LEAK
    if (in->secret[0] & 1) value = scramble(value); /* LEAK */
#else
    uint64_t mask = -(uint64_t)(in->secret[0] & 1);
    __asm__("" : "+r"(mask));
    value = (scramble(value) & mask) | (value & ~mask);
#endif
    out[0] = (int64_t)value;
}
