/* Warms the cache for a table: the line that a secret names, or every line. */
#include <gaussct.h>

enum { LINE = 64, LINES = 16 };

static uint8_t table[LINES * LINE];

void gct_run(const gct_input *in, int64_t *out) {
    size_t line = in->secret[0] & (LINES - 1U);
#ifdef LEAK
    __builtin_prefetch(table + line * LINE); /* LEAK */
#else
    for (size_t i = 0; i < LINES; i++) {
        __builtin_prefetch(table + i * LINE);
    }
#endif
    *out = (int64_t)line;
}
