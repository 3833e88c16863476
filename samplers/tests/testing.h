/* What the C tests share. Each tests/test_*.c is a program that RUNs its cases from main; the first
 * failed CHECK ends it with status 1. */
#ifndef GAUSSCT_TESTING_H
#define GAUSSCT_TESTING_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gaussct_samplers.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : fail_test(__FILE__, __LINE__, "failed: " #condition))
#define CHECK_OK(call) CHECK((call) == GAUSSCT_OK)
#define CHECK_NEAR(value, expected, tolerance)                                                     \
    check_near(__FILE__, __LINE__, #value, (value), (expected), (tolerance))
#define RUN(test) (test(), printf("ok    %s: %s\n", __FILE__, #test))
#define SKIP(reason) printf("skip  %s: %s: %s\n", __FILE__, __func__, reason)

static inline _Noreturn void fail_test(const char *file, int line, const char *message) {
    fprintf(stderr, "%s:%d: %s\n", file, line, message);
    exit(1);
}

static inline void check_near(const char *file, int line, const char *name, double value,
                              double expected, double tolerance) {
    if (fabs(value - expected) <= tolerance) return;
    fprintf(stderr, "%s is %.17g, not within %g of %.17g\n", name, value, tolerance, expected);
    fail_test(file, line, "failed");
}

/* Opens a file of the public test data, or returns NULL when that is absent. */
static inline FILE *open_data(const char *name) {
    const char *folder = getenv("GAUSSCT_DATA");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "../../shared/data", name);
    return fopen(path, "r");
}

/* Decodes hexadecimal up to the first other character, and returns the number of bytes. */
static inline size_t from_hex(uint8_t *out, size_t capacity, const char *hex) {
    size_t len = strspn(hex, "0123456789abcdefABCDEF") / 2;
    CHECK(len <= capacity);
    for (size_t i = 0; i < len; i++) {
        char pair[] = {hex[2 * i], hex[2 * i + 1], 0};
        out[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return len;
}

/* ---- Coins: pass &coins.rng to a sampler, and read coins.used and coins.draws afterwards ---- */

typedef struct {
    gaussct_rng rng;
    size_t used, draws;
    const uint8_t *script;
    size_t script_len;
    uint64_t seed;
    uint8_t stuck_at;
} test_coins;

/* SplitMix64: fast and repeatable, not cryptographic. */
static inline uint64_t test_random(uint64_t *seed) {
    uint64_t word = *seed += 0x9E3779B97F4A7C15;
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
}

static inline double test_uniform(uint64_t *seed, double low, double high) {
    return low + (high - low) * ((double)(test_random(seed) >> 11) * 0x1p-53);
}

static inline void fill_test_coins(void *user, uint8_t *out, size_t len) {
    test_coins *coins = user;
    if (coins->script) {
        CHECK(coins->used + len <= coins->script_len);
        memcpy(out, coins->script + coins->used, len);
    } else if (coins->seed == 0) {
        memset(out, coins->stuck_at, len);
    } else {
        /* Byte i depends on the seed and on i alone, however the stream is cut into draws. */
        for (size_t done = 0; done < len;) {
            size_t at = coins->used + done, piece = 8 - at % 8;
            uint64_t position = coins->seed + at / 8 * 0x9E3779B97F4A7C15;
            uint64_t word = test_random(&position) >> (8 * (at % 8));
            if (piece > len - done) piece = len - done;
            for (size_t i = 0; i < piece; i++) out[done++] = (uint8_t)(word >> (8 * i));
        }
    }
    coins->used += len;
    coins->draws++;
}

/* Every byte is `byte`, for ever. */
static inline void stuck_coins(test_coins *coins, uint8_t byte) {
    gaussct_rng_init_callback(&coins->rng, fill_test_coins, coins);
    coins->used = coins->draws = coins->script_len = coins->seed = 0;
    coins->script = NULL;
    coins->stuck_at = byte;
}

static inline void seeded_coins(test_coins *coins, uint64_t seed) {
    stuck_coins(coins, 0);
    coins->seed = test_random(&seed) | 1;
}

/* Exactly these bytes; asking for more fails the test. */
static inline void scripted_coins(test_coins *coins, const uint8_t *script, size_t len) {
    stuck_coins(coins, 0);
    coins->script = script;
    coins->script_len = len;
}

/* ---- Goodness of fit. A score is roughly a standard normal under the right law, so seeded tests
 * assert score < 5 for a sampler and score > 5 for a planted fault. ---- */

/* Pearson's chi-square of `counts` against `weights` (at any scale), through Wilson and Hilferty's
 * cube root. Neighbouring cells are pooled until each expects 20. */
static inline double chi_square_score(const uint64_t *counts, const double *weights, size_t cells) {
    double total = 0, mass = 0;
    for (size_t i = 0; i < cells; i++) {
        total += (double)counts[i];
        mass += weights[i];
    }
    double statistic = 0, freedom = -1, seen = 0, expected = 0, remaining = total;
    for (size_t i = 0; i < cells; i++) {
        seen += (double)counts[i];
        expected += weights[i] / mass * total;
        if (i + 1 < cells && (expected < 20 || remaining - expected < 20)) continue;
        statistic += (seen - expected) * (seen - expected) / expected;
        freedom++;
        remaining -= expected;
        seen = expected = 0;
    }
    CHECK(freedom >= 1);
    double variance = 2 / (9 * freedom);
    return (cbrt(statistic / freedom) - 1 + variance) / sqrt(variance);
}

/* Scores samples against the Gaussian weights on low..high; infinite if one lies outside. */
static inline double range_score(const int64_t *samples, size_t n, double sigma, double center,
                                 int64_t low, int64_t high) {
    enum { CELLS = 512 };
    uint64_t counts[CELLS] = {0};
    double weights[CELLS] = {0};
    int64_t width = (high - low) / CELLS + 1;
    for (int64_t z = low; z <= high; z++) {
        double distance = ((double)z - center) / sigma;
        weights[(z - low) / width] += exp(-distance * distance / 2);
    }
    for (size_t i = 0; i < n; i++) {
        if (samples[i] < low || samples[i] > high) return INFINITY;
        counts[(samples[i] - low) / width]++;
    }
    return chi_square_score(counts, weights, CELLS);
}

/* Scores samples against D(sigma, center). It costs 16 sigma calls of exp. */
static inline double gaussian_score(const int64_t *samples, size_t n, double sigma, double center) {
    return range_score(samples, n, sigma, center, (int64_t)floor(center - 8 * sigma),
                       (int64_t)ceil(center + 8 * sigma));
}

/* Scores samples against the half-Gaussian on z >= 0. */
static inline double half_gaussian_score(const int64_t *samples, size_t n, double sigma) {
    return range_score(samples, n, sigma, 0, 0, (int64_t)ceil(8 * sigma));
}

#endif
