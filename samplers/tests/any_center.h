/* Checks that every sampler for any sigma and centre must pass. */
#ifndef GAUSSCT_TESTS_ANY_CENTER_H
#define GAUSSCT_TESTS_ANY_CENTER_H

#include "testing.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

enum { MAX_SAMPLES = 100000 };

/* Sets up the sampler that `variant` names, and draws a sample for each centre. */
typedef gaussct_status any_center_fn(int variant, gaussct_rng *rng, double sigma,
                                     const double *centers, int64_t *out, size_t n);

static double shared_centers[MAX_SAMPLES];
static int64_t shared_samples[MAX_SAMPLES];

/* Returns an array of n copies, valid until the next call. */
static inline const double *repeated_sigma(double sigma, size_t n) {
    static double sigmas[MAX_SAMPLES];
    for (size_t i = 0; i < n; i++) sigmas[i] = sigma;
    return sigmas;
}

/* Fills shared_samples from seeded coins, and returns the coin bytes a sample. */
static inline double draw_many(any_center_fn *draw, int variant, double sigma, double center,
                               size_t n) {
    test_coins coins;
    seeded_coins(&coins, 7);
    for (size_t i = 0; i < n; i++) shared_centers[i] = center;
    CHECK_OK(draw(variant, &coins.rng, sigma, shared_centers, shared_samples, n));
    return (double)coins.used / (double)n;
}

static inline double share_of(int64_t z, size_t n) {
    size_t count = 0;
    for (size_t i = 0; i < n; i++) count += shared_samples[i] == z;
    return (double)count / (double)n;
}

static inline void check_law(any_center_fn *draw, int variant) {
    static const double CASES[][2] = {{2, 0},         {2, 0.5},      {2.01, -1e-310},
                                      {2.5, -7.25},   {33.3, 1e9},   {3, -0x1p50},
                                      {4, -0x1p-60},  {0x1p17, 0.7}};
    const size_t n = 40000;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        draw_many(draw, variant, CASES[i][0], CASES[i][1], n);
        CHECK(gaussian_score(shared_samples, n, CASES[i][0], CASES[i][1]) < 5);
    }
    /* The widest sigma, by its moments and its lowest bits. */
    draw_many(draw, variant, 0x1p20, 0, n);
    double square = 0, weights[16];
    uint64_t residues[16] = {0};
    for (size_t i = 0; i < n; i++) {
        square += pow((double)shared_samples[i] * 0x1p-20, 2) / (double)n;
        residues[(uint64_t)shared_samples[i] % 16]++;
    }
    for (int i = 0; i < 16; i++) weights[i] = 1;
    CHECK_NEAR(square, 1, 5 * sqrt(2.0 / (double)n));
    CHECK(chi_square_score(residues, weights, 16) < 5);
}

/* Each length of batch puts every sample at its own centre, and writes nothing beyond its end. */
static inline void check_lengths(any_center_fn *draw, int variant) {
    static const size_t LENGTHS[] = {0, 1, 3, 4, 7, 8, 9, 63, 64, 65, 255, 256, 257, 777};
    test_coins coins;
    seeded_coins(&coins, 3);
    for (size_t k = 0; k < COUNT_OF(LENGTHS); k++) {
        size_t n = LENGTHS[k];
        double *centers = malloc((n ? n : 1) * sizeof *centers); /* so that ASan sees an overread */
        CHECK(centers != NULL);
        for (size_t i = 0; i < n; i++) centers[i] = 100.3 * (double)i - 5000;
        shared_samples[n] = INT64_MIN;
        CHECK_OK(draw(variant, &coins.rng, 2.5, centers, shared_samples, n));
        for (size_t i = 0; i < n; i++) CHECK_NEAR((double)shared_samples[i], centers[i], 20);
        CHECK(shared_samples[n] == INT64_MIN);
        free(centers);
    }
}

static inline void check_bad_parameters(any_center_fn *draw, int variant) {
    const double bad_centers[] = {NAN, INFINITY, -INFINITY, 0x1.0000000000001p50, -1e300};
    const double bad_sigmas[] = {NAN, INFINITY, 0, -3, 0.99, 1e-310, 0x1.0000000000001p20};
    test_coins coins;
    seeded_coins(&coins, 4);
    for (size_t bad = 0; bad < COUNT_OF(bad_centers); bad++) {
        double centers[] = {1000, 1000, 1000, 1000, 1000};
        int64_t out[] = {1, 1, 1, 1, 1};
        centers[bad] = bad_centers[bad];
        CHECK(draw(variant, &coins.rng, 2, centers, out, COUNT_OF(out)) == GAUSSCT_ERR_CENTER);
        for (size_t i = 0; i < COUNT_OF(out); i++) CHECK(i == bad ? out[i] == 0 : out[i] > 900);
    }
    for (size_t bad = 0; bad < COUNT_OF(bad_sigmas); bad++) {
        double center = 1000;
        int64_t out = 0;
        CHECK(draw(variant, &coins.rng, bad_sigmas[bad], &center, &out, 1) == GAUSSCT_ERR_SIGMA);
        CHECK(out == 0);
    }
}

/* Returns how many of the 256 stuck sources were reported. The others must give a sample. */
static inline int count_stuck_errors(any_center_fn *draw, int variant) {
    int errors = 0;
    for (int byte = 0; byte < 256; byte++) {
        test_coins coins;
        stuck_coins(&coins, (uint8_t)byte);
        double centers[] = {1000.25, 1000.5};
        int64_t out[] = {1, 1};
        gaussct_status status = draw(variant, &coins.rng, 2.5, centers, out, 2);
        errors += status == GAUSSCT_ERR_COINS;
        for (int i = 0; i < 2; i++) {
            CHECK(status == GAUSSCT_OK ? llabs(out[i] - 1000) < 60 : out[i] == 0);
        }
    }
    return errors;
}

/* The CPU keeps sticky flags for a subnormal operand and for a subnormal result. */
static inline void check_no_subnormals(any_center_fn *draw, int variant) {
#if defined(__x86_64__)
    const unsigned flags = _MM_EXCEPT_DENORM | _MM_EXCEPT_UNDERFLOW;
    const double centers[] = {1e-310, -1e-310, 1e-300, -1e-160, 0x1p-64, -0x1p-64, 0, -0.0};
    int64_t out[COUNT_OF(centers)];
    test_coins coins;
    seeded_coins(&coins, 5);
    _mm_setcsr(_mm_getcsr() & ~flags);
    for (int i = 0; i < 400; i++) {
        if (i >= 398) stuck_coins(&coins, i % 2 ? 0xFF : 0);
        (void)draw(variant, &coins.rng, i % 2 ? 2 : 0x1p20, centers, out, COUNT_OF(out));
    }
    CHECK((_mm_getcsr() & flags) == 0);
    volatile double planted = centers[0];
    planted = planted * 0.5;
    CHECK((_mm_getcsr() & flags) != 0);
#else
    (void)draw, (void)variant;
    SKIP("it reads x86-64's flags");
#endif
}

/* Two variants give the same samples, and use the same coins, on random centres. */
static inline void check_twins(any_center_fn *draw, int first, int second, double sigma) {
    enum { N = 5003 };
    static int64_t other[N];
    uint64_t seed = 6;
    for (size_t i = 0; i < N; i++) shared_centers[i] = test_uniform(&seed, -50, 50);
    test_coins a, b;
    seeded_coins(&a, 8);
    seeded_coins(&b, 8);
    CHECK_OK(draw(first, &a.rng, sigma, shared_centers, shared_samples, N));
    CHECK_OK(draw(second, &b.rng, sigma, shared_centers, other, N));
    CHECK(memcmp(shared_samples, other, sizeof other) == 0);
    CHECK(a.used == b.used);
}

#endif
