/* What every form of SamplerZ must do. */
#include <fenv.h>

#include "gaussct_published.h"
#include "testing.h"

#define SIGMA_MIN GAUSSCT_FALCON512_SIGMA_MIN
#define SIGMA_MAX GAUSSCT_SAMPLERZ_SIGMA_MAX

typedef gaussct_status init_function(gaussct_samplerz *, double, gaussct_backend);

static init_function *const forms[] = {
    gaussct_samplerz_init,         gaussct_samplerz_init_horner,
    gaussct_samplerz_init_integer, gaussct_samplerz_init_integer_estrin,
    gaussct_samplerz_init_sun,     gaussct_samplerz_init_sun_published,
    gaussct_samplerz_init_var,     gaussct_samplerz_init_falcon_published,
};

enum { N = 20001 };
static double centers[N], inv_sigmas[N];
static int64_t samples[N], others[N];

/* Runs `test` on each form with each back end. */
static void for_each_kernel(void (*test)(const gaussct_samplerz *)) {
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        gaussct_samplerz ctx;
        CHECK_OK(forms[i](&ctx, SIGMA_MIN, GAUSSCT_BACKEND_PORTABLE));
        test(&ctx);
        if (forms[i](&ctx, SIGMA_MIN, GAUSSCT_BACKEND_AVX2) == GAUSSCT_OK) test(&ctx);
    }
}

static void set_parameters(double sigma, double center) {
    for (size_t i = 0; i < N; i++) {
        centers[i] = center;
        inv_sigmas[i] = 1 / sigma;
    }
}

static void draw_singly(const gaussct_samplerz *ctx, test_coins *coins, int64_t *out, size_t n) {
    for (size_t i = 0; i < n; i++) {
        CHECK_OK(gaussct_samplerz_sample(ctx, &coins->rng, centers[i], inv_sigmas[i], out + i));
    }
}

static void check_law(const gaussct_samplerz *ctx) {
    const double grid[][2] = {{SIGMA_MIN, 0}, {SIGMA_MAX, -7.5}, {1.5, 91.3}, {1.7, -1e-18}};
    test_coins coins;
    seeded_coins(&coins, 1);
    for (size_t i = 0; i < COUNT_OF(grid); i++) {
        double sigma = grid[i][0], center = grid[i][1];
        set_parameters(sigma, center);
        draw_singly(ctx, &coins, samples, N);
        CHECK(gaussian_score(samples, N, sigma, center) < 5);
        CHECK(gaussian_score(samples, N, sigma, center + 0.15) > 5);
    }
}

static void single_calls_have_the_law(void) { for_each_kernel(check_law); }

static void check_mixed_batch(const gaussct_samplerz *ctx) {
    const double grid[][2] = {{SIGMA_MIN, 1000.5}, {SIGMA_MAX, -0.1}, {1.5, -0x1p40}};
    for (size_t i = 0; i < N; i++) {
        inv_sigmas[i] = 1 / grid[i % 3][0];
        centers[i] = grid[i % 3][1];
    }
    test_coins coins;
    seeded_coins(&coins, 2);
    CHECK_OK(gaussct_samplerz_batch(ctx, &coins.rng, centers, inv_sigmas, samples, N));
    for (size_t kind = 0; kind < 3; kind++) {
        for (size_t i = 0; i < N / 3; i++) others[i] = samples[3 * i + kind];
        CHECK(gaussian_score(others, N / 3, grid[kind][0], grid[kind][1]) < 5);
    }
    CHECK_OK(gaussct_samplerz_batch(ctx, &coins.rng, NULL, NULL, NULL, 0));
}

static void each_sample_of_a_batch_has_its_own_law(void) { for_each_kernel(check_mixed_batch); }

static void back_ends_agree_on_samples_and_coins(void) {
    if (!gaussct_backend_available(GAUSSCT_BACKEND_AVX2)) {
        SKIP("this CPU has no AVX2");
        return;
    }
    uint64_t seed = 3;
    for (size_t i = 0; i < N; i++) {
        centers[i] = test_uniform(&seed, -100, 100) * (i % 7 ? 1 : 1e-18);
        inv_sigmas[i] = 1 / test_uniform(&seed, SIGMA_MIN, SIGMA_MAX);
    }
    const size_t lengths[] = {1, 2, 3, 4, 5, 63, 255, 256, 257, N};
    for (size_t form = 0; form < 2; form++) {
        gaussct_samplerz plain, avx2;
        CHECK_OK(forms[form](&plain, SIGMA_MIN, GAUSSCT_BACKEND_PORTABLE));
        CHECK_OK(forms[form](&avx2, SIGMA_MIN, GAUSSCT_BACKEND_AVX2));
        test_coins first, second;
        seeded_coins(&first, 4);
        seeded_coins(&second, 4);
        draw_singly(&plain, &first, samples, N);
        draw_singly(&avx2, &second, others, N);
        for (size_t i = 0; i < COUNT_OF(lengths); i++) {
            CHECK(memcmp(samples, others, sizeof samples) == 0);
            size_t n = lengths[i];
            CHECK_OK(gaussct_samplerz_batch(&plain, &first.rng, centers, inv_sigmas, samples, n));
            CHECK_OK(gaussct_samplerz_batch(&avx2, &second.rng, centers, inv_sigmas, others, n));
        }
        CHECK(memcmp(samples, others, sizeof samples) == 0 && first.used == second.used);
    }
}

static void acceptance_is_the_same_for_every_input(void) {
    const double rate = 0.575745, grid[][2] = {{SIGMA_MIN, 0}, {SIGMA_MIN, 0.5}, {SIGMA_MAX, 0.2}};
    gaussct_samplerz by_trials, by_rounds;
    CHECK_OK(gaussct_samplerz_init_integer(&by_trials, SIGMA_MIN, GAUSSCT_BACKEND_AUTO));
    CHECK_OK(gaussct_samplerz_init(&by_rounds, SIGMA_MIN, GAUSSCT_BACKEND_AUTO));
    for (size_t i = 0; i < COUNT_OF(grid); i++) {
        set_parameters(grid[i][0], grid[i][1]);
        test_coins coins;
        seeded_coins(&coins, 5 + i);
        draw_singly(&by_trials, &coins, samples, N);
        CHECK_NEAR(N / (double)coins.draws, rate, 0.012);
        seeded_coins(&coins, 8 + i);
        draw_singly(&by_rounds, &coins, samples, N);
        CHECK_NEAR(N / (double)coins.draws, 1 - pow(1 - rate, 4), 0.006);
    }
}

static void check_refused(const gaussct_samplerz *ctx, double center, double inv_sigma,
                          gaussct_status expected) {
    test_coins coins;
    seeded_coins(&coins, 11);
    int64_t z = 1;
    CHECK(gaussct_samplerz_sample(ctx, &coins.rng, center, inv_sigma, &z) == expected && z == 0);
    /* Positions 0..3 are in a vector, and 4 is in the tail. */
    for (size_t bad = 0; bad < 5; bad++) {
        double some_centers[] = {99, 99, 99, 99, 99}, some_inv_sigmas[] = {.6, .6, .6, .6, .6};
        some_centers[bad] = center;
        some_inv_sigmas[bad] = inv_sigma;
        CHECK(gaussct_samplerz_batch(ctx, &coins.rng, some_centers, some_inv_sigmas, samples, 5) ==
              expected);
        for (size_t i = 0; i < 5; i++) CHECK(i == bad ? samples[i] == 0 : samples[i] > 80);
    }
}

static void check_bad_parameters(const gaussct_samplerz *ctx) {
    const double bad_centers[] = {NAN, INFINITY, -INFINITY, 1e300, -0x1.0000000000001p50};
    for (size_t i = 0; i < COUNT_OF(bad_centers); i++) {
        check_refused(ctx, bad_centers[i], 0.6, GAUSSCT_ERR_CENTER);
    }
    const double bad[] = {NAN, INFINITY, 0, -0.6, 1e-310, 1.5, 1 / 1.8206, 1 / 1.2778};
    for (size_t i = 0; i < COUNT_OF(bad); i++) check_refused(ctx, 99, bad[i], GAUSSCT_ERR_SIGMA);
}

static void bad_parameters_get_a_status(void) {
    for_each_kernel(check_bad_parameters);
    const double bad[] = {NAN, INFINITY, -1.5, 0, 1.09, 1.83};
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        gaussct_samplerz ctx;
        for (size_t i = 0; i < COUNT_OF(bad); i++) {
            CHECK(forms[form](&ctx, bad[i], GAUSSCT_BACKEND_AUTO) == GAUSSCT_ERR_SIGMA);
        }
        CHECK(forms[form](&ctx, SIGMA_MIN, (gaussct_backend)9) == GAUSSCT_ERR_BACKEND);
    }
}

static void check_extreme_centers(const gaussct_samplerz *ctx) {
    const double extremes[] = {1e-300, -1e-300, 1e-310, -1e-310, 0x1p-64, -0.0, 0x1p50, -0x1p50};
    test_coins coins;
    seeded_coins(&coins, 12);
    for (size_t i = 0; i < 400; i++) {
        centers[i] = extremes[i % COUNT_OF(extremes)];
        inv_sigmas[i] = 0.6;
    }
    feclearexcept(FE_ALL_EXCEPT);
    draw_singly(ctx, &coins, samples, 400);
    CHECK_OK(gaussct_samplerz_batch(ctx, &coins.rng, centers, inv_sigmas, others, 400));
    CHECK(!fetestexcept(FE_UNDERFLOW | FE_INVALID | FE_OVERFLOW));
    for (size_t i = 0; i < 400; i++) {
        CHECK(llabs(samples[i] - (int64_t)centers[i]) < 10);
        CHECK(llabs(others[i] - (int64_t)centers[i]) < 10);
    }
}

static void extreme_centres_never_underflow(void) { for_each_kernel(check_extreme_centers); }

static void check_stuck_coins(const gaussct_samplerz *ctx) {
    test_coins coins;
    stuck_coins(&coins, 0x0F); /* proposes 4 above the centre, and rejects it, in every form */
    set_parameters(SIGMA_MIN, 7);
    samples[0] = samples[4] = 1;
    CHECK(gaussct_samplerz_sample(ctx, &coins.rng, 7, inv_sigmas[0], samples) ==
          GAUSSCT_ERR_COINS);
    CHECK(samples[0] == 0);
    CHECK(gaussct_samplerz_batch(ctx, &coins.rng, centers, inv_sigmas, samples, 5) ==
          GAUSSCT_ERR_COINS);
    CHECK(samples[4] == 0);
}

static void stuck_coins_end_in_an_error(void) { for_each_kernel(check_stuck_coins); }

static void falcon_form_returns_falcons_vectors(void) {
    FILE *vectors = open_data("falcon/samplerz-512.csv");
    if (!vectors) {
        SKIP("falcon/samplerz-512.csv is not in the data folder");
        return;
    }
    char line[2048];
    size_t rows = 0;
    CHECK(fgets(line, sizeof line, vectors));
    for (; fgets(line, sizeof line, vectors); rows++) {
        char *rest;
        double center = strtod(line, &rest), sigma = strtod(rest + 1, &rest);
        double sigma_min = strtod(rest + 1, &rest);
        uint8_t script[1024];
        size_t len = from_hex(script, sizeof script, rest + 1);

        gaussct_samplerz ctx;
        CHECK_OK(gaussct_samplerz_init_falcon_published(&ctx, sigma_min, GAUSSCT_BACKEND_AUTO));
        test_coins coins;
        scripted_coins(&coins, script, len);
        int64_t z;
        CHECK_OK(gaussct_samplerz_sample(&ctx, &coins.rng, center, 1 / sigma, &z));
        CHECK(z == strtol(rest + 2 + 2 * len, NULL, 10) && coins.used == len);
    }
    fclose(vectors);
    CHECK(rows == 1024);
}

typedef struct {
    uint64_t seed;
    size_t trial_bytes; /* drawn since the last base sample began */
} trial_watcher;

static void watch_trials(void *user, uint8_t *out, size_t len) {
    trial_watcher *watcher = user;
    watcher->trial_bytes = len + (len == GAUSSCT_BASE72_COIN_BYTES ? 0 : watcher->trial_bytes);
    for (size_t i = 0; i < len; i++) out[i] = (uint8_t)test_random(&watcher->seed);
}

/* The share of calls whose accepted trial compared a second byte. */
static double second_byte_rate(double center) {
    enum { CALLS = 300000 };
    gaussct_samplerz ctx;
    CHECK_OK(gaussct_samplerz_init_falcon_published(&ctx, SIGMA_MIN, GAUSSCT_BACKEND_AUTO));
    trial_watcher watcher = {.seed = 13};
    gaussct_rng rng;
    gaussct_rng_init_callback(&rng, watch_trials, &watcher);
    int long_trials = 0;
    for (int i = 0; i < CALLS; i++) {
        CHECK_OK(gaussct_samplerz_sample(&ctx, &rng, center, 1 / SIGMA_MIN, samples));
        long_trials += watcher.trial_bytes > 11;
    }
    return (double)long_trials / CALLS;
}

static void falcon_form_leaks_its_centre(void) {
    CHECK_NEAR(second_byte_rate(0), 0.0036, 0.0004);
    CHECK_NEAR(second_byte_rate(0.5), 0.0018, 0.0003);
}

int main(void) {
    RUN(single_calls_have_the_law);
    RUN(each_sample_of_a_batch_has_its_own_law);
    RUN(back_ends_agree_on_samples_and_coins);
    RUN(acceptance_is_the_same_for_every_input);
    RUN(bad_parameters_get_a_status);
    RUN(extreme_centres_never_underflow);
    RUN(stuck_coins_end_in_an_error);
    RUN(falcon_form_returns_falcons_vectors);
    RUN(falcon_form_leaks_its_centre);
    return 0;
}
