/* Keeps a control's leak, and its twin's lack of one, under every compiler and level. */
#ifndef CONTROLS_BARRIER_H
#define CONTROLS_BARRIER_H

#include <stdint.h>

/* The compiler may not run this on both paths, so the branch around it stays a branch. */
#define KEEP_BRANCH() __asm__ volatile("")

/* The compiler knows nothing of the result, so it cannot turn a mask back into a branch. */
static inline uint64_t opaque(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

/* All ones if a < b, for values below 2^63. */
static inline uint64_t less_mask(uint64_t a, uint64_t b) { return opaque(-((a - b) >> 63)); }

#endif
