/* Micciancio and Walter's sampler. */
#include "backends.h"
#include "testing.h"

enum { SAMPLES = 10000 };
static double sigmas[SAMPLES], centers[SAMPLES];
static int64_t expected[SAMPLES], found[SAMPLES];

static gaussct_micciancio_walter make(gaussct_backend backend) {
    gaussct_micciancio_walter sampler;
    CHECK_OK(gaussct_micciancio_walter_init(&sampler, backend));
    return sampler;
}

static int64_t sample_with_seed(double sigma, double center, uint64_t seed) {
    gaussct_micciancio_walter sampler = make(GAUSSCT_BACKEND_AUTO);
    test_coins coins;
    int64_t z;
    seeded_coins(&coins, seed);
    CHECK_OK(gaussct_micciancio_walter_sample(&sampler, &coins.rng, center, sigma, &z));
    CHECK(coins.used == 136);
    return z;
}

static void it_is_gaussian_across_its_range(void) {
    const double cases[][2] = {{13.6, 0.7}, {20, -1e-310}, {215, -1000.3}, {1048576, 1e15}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        double sigma = cases[c][0], center = cases[c][1];
        for (size_t i = 0; i < SAMPLES; i++) found[i] = sample_with_seed(sigma, center, i);
        CHECK(gaussian_score(found, SAMPLES, sigma, center) < 5);
        if (sigma < 1000) CHECK(gaussian_score(found, SAMPLES, 1.1 * sigma, center) > 5);
    }
}

static void back_ends_and_batches_agree(void) {
    enum { COUNT = 1000 };
    uint64_t seed = 1;
    gaussct_micciancio_walter sampler = make(GAUSSCT_BACKEND_PORTABLE);
    test_coins coins;
    seeded_coins(&coins, 2);
    for (size_t i = 0; i < COUNT; i++) {
        sigmas[i] = exp2(test_uniform(&seed, 3.8, 20));
        centers[i] = test_uniform(&seed, -100, 100);
        CHECK_OK(gaussct_micciancio_walter_sample(&sampler, &coins.rng, centers[i], sigmas[i],
                                                  &expected[i]));
    }
    FOR_EACH_BACKEND(backend) {
        sampler = make(backend);
        seeded_coins(&coins, 2);
        CHECK_OK(gaussct_micciancio_walter_batch(&sampler, &coins.rng, centers, sigmas, found,
                                                 COUNT));
        CHECK(memcmp(found, expected, COUNT * sizeof *found) == 0);
    }
}

static void bad_parameters_give_zero_and_a_status(void) {
    const struct {
        double sigma, center;
        gaussct_status status;
    } cases[] = {{13.59, 500, GAUSSCT_ERR_SIGMA},    {1048577, 500, GAUSSCT_ERR_SIGMA},
                 {NAN, 500, GAUSSCT_ERR_SIGMA},      {-20, NAN, GAUSSCT_ERR_SIGMA},
                 {20, NAN, GAUSSCT_ERR_CENTER},      {20, 1e300, GAUSSCT_ERR_CENTER},
                 {20, -INFINITY, GAUSSCT_ERR_CENTER}};
    gaussct_micciancio_walter sampler = make(GAUSSCT_BACKEND_AUTO);
    test_coins coins;
    seeded_coins(&coins, 3);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const double pair_sigmas[] = {cases[i].sigma, 20}, pair_centers[] = {cases[i].center, 1e6};
        CHECK(gaussct_micciancio_walter_batch(&sampler, &coins.rng, pair_centers, pair_sigmas,
                                              found, 2) == cases[i].status);
        CHECK(found[0] == 0 && llabs(found[1] - 1000000) < 200);
    }
}

static void stuck_coins_do_not_overflow(void) {
    gaussct_micciancio_walter sampler = make(GAUSSCT_BACKEND_AUTO);
    for (int byte = 0; byte <= 0xFF; byte += 0xFF) {
        test_coins coins;
        stuck_coins(&coins, (uint8_t)byte);
        CHECK_OK(gaussct_micciancio_walter_sample(&sampler, &coins.rng, 0, 1048576, found));
        CHECK_NEAR((double)found[0] / 1048576, byte ? -25 : 25, 0.1);
    }
}

int main(void) {
    RUN(it_is_gaussian_across_its_range);
    RUN(back_ends_and_batches_agree);
    RUN(bad_parameters_give_zero_and_a_status);
    RUN(stuck_coins_do_not_overflow);
    return 0;
}
