/* What the tests of the Jasmin back ends share: two coin sources with one stream. */
#ifndef GAUSSCT_TWINS_H
#define GAUSSCT_TWINS_H

#include "testing.h"

enum { MILLION = 1000000 };

typedef struct {
    test_coins c, jasmin;
} twin_coins;

static inline void seeded_twins(twin_coins *coins, uint64_t seed) {
    seeded_coins(&coins->c, seed);
    seeded_coins(&coins->jasmin, seed);
}

static inline void stuck_twins(twin_coins *coins, uint8_t byte) {
    stuck_coins(&coins->c, byte);
    stuck_coins(&coins->jasmin, byte);
}

static inline void scripted_twins(twin_coins *coins, const uint8_t *script, size_t len) {
    scripted_coins(&coins->c, script, len);
    scripted_coins(&coins->jasmin, script, len);
}

/* Sources with a buffer, which the kernels walk in place. */
static inline void buffered_twins(twin_coins *coins, uint8_t seed) {
    const uint8_t key[32] = {seed};
    stuck_twins(coins, 0);
    CHECK_OK(gaussct_rng_init_chacha20(&coins->c.rng, key, NULL, GAUSSCT_BACKEND_AUTO));
    CHECK_OK(gaussct_rng_init_chacha20(&coins->jasmin.rng, key, NULL, GAUSSCT_BACKEND_AUTO));
}

static inline void fill_seeded(uint8_t *bytes, size_t len, uint64_t *seed) {
    for (size_t i = 0; i < len; i++) bytes[i] = (uint8_t)test_random(seed);
}

/* Adds -1, 0 or 1 to a little-endian integer, modulo its width. */
static inline void nudge(uint8_t *integer, size_t len, int step) {
    for (size_t i = 0; i < len && step != 0; i++) {
        integer[i] = (uint8_t)(integer[i] + step);
        if (integer[i] != (step > 0 ? 0x00 : 0xFF)) return;
    }
}

/* Writes high * 2^64 + low in `len` bytes, little-endian. */
static inline void write_integer(uint8_t *integer, size_t len, uint64_t low, uint64_t high) {
    for (size_t i = 0; i < len; i++) integer[i] = (uint8_t)((i < 8 ? low : high) >> (8 * (i % 8)));
}

/* Whether this build has the Jasmin kernels. */
static inline bool has_jasmin(void) {
    gaussct_base72 probe;
    CHECK_OK(gaussct_base72_init(&probe, GAUSSCT_BACKEND_PORTABLE));
    if (gaussct_base72_use_jasmin(&probe, GAUSSCT_BACKEND_PORTABLE) == GAUSSCT_OK) return true;
    SKIP("the Jasmin kernels are for x86-64");
    return false;
}

/* Runs a test once for each back end that the CPU has. */
static inline void on_each_backend(void (*test)(gaussct_backend backend)) {
    test(GAUSSCT_BACKEND_PORTABLE);
    if (gaussct_backend_available(GAUSSCT_BACKEND_AVX2)) {
        test(GAUSSCT_BACKEND_AVX2);
    } else {
        SKIP("this CPU lacks AVX2");
    }
}

#define RUN_ON_EACH_BACKEND(test) (on_each_backend(test), printf("ok    %s: %s\n", __FILE__, #test))

#endif
