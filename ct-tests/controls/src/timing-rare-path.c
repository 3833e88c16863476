/* One draw in 1,024 takes a slow correction, which moves the mean by under half a cycle. The twin
 * decides by the public message instead. */
#include <gaussct.h>
#include <string.h>

void gct_run(const gct_input *in, int64_t *out) {
    uint64_t coins = 0;
    uint64_t message = 0;
    gct_random(&coins, sizeof coins);
    memcpy(&message, in->message, sizeof message);
#ifdef LEAK
    uint64_t chooser = coins;
#else
    uint64_t chooser = message;
#endif
    if ((chooser & 1023) == 341) { /* LEAK */
        __asm__ volatile(".rept 120; imul %0, %0; .endr" : "+r"(coins) : : "cc");
    }
    out[0] = (int64_t)(coins ^ message);
}
