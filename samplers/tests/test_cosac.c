#include "any_center.h"
#include "cosac/cosac.h"
#include "gaussct_published.h"

/* A variant is a gaussct_cosac_form and a union of these. */
enum { FORM = 3, PUBLISHED = 4, SINGLE = 8, PORTABLE = 16 };
enum {
    ONE_PASS = GAUSSCT_COSAC_ONE_PASS,
    IMPROVED = GAUSSCT_COSAC_IMPROVED,
    ORIGINAL = GAUSSCT_COSAC_ORIGINAL
};

static const int VARIANTS[] = {ONE_PASS, ONE_PASS | SINGLE,    ONE_PASS | PORTABLE, IMPROVED,
                               ORIGINAL, IMPROVED | PUBLISHED, ORIGINAL | PUBLISHED};

static gaussct_status draw(int variant, gaussct_rng *rng, double sigma, const double *centers,
                           int64_t *out, size_t n) {
    gaussct_backend backend = variant & PORTABLE ? GAUSSCT_BACKEND_PORTABLE : GAUSSCT_BACKEND_AUTO;
    gaussct_cosac ctx;
    gaussct_cosac_published printed;
    gaussct_cosac_form form = variant & FORM;
    gaussct_status status = variant & PUBLISHED
                                ? gaussct_cosac_published_init(&printed, sigma, form, backend)
                                : gaussct_cosac_init(&ctx, 2, form, backend);
    if (status != GAUSSCT_OK) return status;
    if (!(variant & SINGLE)) {
        return variant & PUBLISHED
                   ? gaussct_cosac_published_batch(&printed, rng, centers, out, n)
                   : gaussct_cosac_batch(&ctx, rng, centers, repeated_sigma(sigma, n), out, n);
    }
    for (size_t i = 0; i < n; i++) {
        gaussct_status last =
            variant & PUBLISHED ? gaussct_cosac_published_sample(&printed, rng, centers[i], &out[i])
                                : gaussct_cosac_sample(&ctx, rng, centers[i], sigma, &out[i]);
        if (last != GAUSSCT_OK) status = last;
    }
    return status;
}

static void every_variant_passes_the_common_checks(void) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        check_law(draw, VARIANTS[i]);
        check_lengths(draw, VARIANTS[i]);
        check_bad_parameters(draw, VARIANTS[i]);
        check_no_subnormals(draw, VARIANTS[i]);
        bool loops = (VARIANTS[i] & FORM) != ONE_PASS;
        CHECK((count_stuck_errors(draw, VARIANTS[i]) > 0) == loops);
    }
}

static void both_back_ends_agree(void) {
    const int variants[] = {ONE_PASS, IMPROVED, ORIGINAL, IMPROVED | PUBLISHED};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        check_twins(draw, variants[i], variants[i] | PORTABLE, 2);
        check_twins(draw, variants[i], variants[i] | PORTABLE, 999999.9);
    }
}

static void each_sample_has_its_own_sigma(void) {
    enum { N = 40002 };
    static double sigmas[N];
    static int64_t half[N / 2];
    for (size_t i = 0; i < N; i++) {
        sigmas[i] = i % 2 ? 50 : 2;
        shared_centers[i] = 0.3;
    }
    for (int form = ONE_PASS; form <= ORIGINAL; form++) {
        gaussct_cosac ctx;
        test_coins coins;
        seeded_coins(&coins, 1);
        CHECK_OK(gaussct_cosac_init(&ctx, 2, form, GAUSSCT_BACKEND_AUTO));
        CHECK_OK(gaussct_cosac_batch(&ctx, &coins.rng, shared_centers, sigmas, shared_samples, N));
        for (size_t odd = 0; odd < 2; odd++) {
            for (size_t i = 0; i < N / 2; i++) half[i] = shared_samples[2 * i + odd];
            CHECK(gaussian_score(half, N / 2, sigmas[odd], 0.3) < 5);
        }
    }
}

static void bad_public_parameters_are_errors(void) {
    gaussct_cosac ctx;
    gaussct_cosac_published printed;
    CHECK(gaussct_cosac_init(&ctx, 1.999, GAUSSCT_COSAC_ONE_PASS, 0) == GAUSSCT_ERR_SIGMA);
    CHECK(gaussct_cosac_init(&ctx, 2, 3, 0) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_cosac_init(&ctx, 2, GAUSSCT_COSAC_ONE_PASS, 9) == GAUSSCT_ERR_BACKEND);
    CHECK(gaussct_cosac_published_init(&printed, 2, GAUSSCT_COSAC_ONE_PASS, 0) ==
          GAUSSCT_ERR_PARAMETER);
}

/* In a long batch a trial takes 16 coin bytes, and the choice of round(c) takes 8. */
static double trials(int variant, double sigma, double center) {
    return (draw_many(draw, variant, sigma, center, MAX_SAMPLES) - 8) / 16;
}

static void trial_counts_are_as_derived(void) {
    const double cases[][2] = {{2, 0}, {2, 0.5}, {100, 0.2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double sigma = cases[i][0], center = cases[i][1];
        CHECK_NEAR(trials(IMPROVED, sigma, center), 1.249174, 0.008);
        CHECK_NEAR(trials(ORIGINAL, sigma, center), 2.498348, 0.03);
        CHECK_NEAR(trials(IMPROVED | PUBLISHED, sigma, center), 1, 0.01);
        CHECK_NEAR(trials(ORIGINAL | PUBLISHED, sigma, center), 2, 0.03);
        CHECK(draw_many(draw, ONE_PASS, sigma, center, 1024) == 16);
    }
}

/* Returns how often a call made no trial, which must be just when it returned round(c). */
static double skipped_loops(int variant, double center) {
    enum { N = 300000 };
    test_coins coins;
    seeded_coins(&coins, 2);
    double skipped = 0;
    for (int i = 0; i < N; i++) {
        size_t before = coins.used;
        int64_t z;
        CHECK_OK(draw(variant | SINGLE, &coins.rng, 2, &center, &z, 1));
        CHECK((coins.used - before == 8) == (z == 0 && (variant & PUBLISHED)));
        skipped += coins.used - before == 8;
    }
    return skipped / N;
}

static void only_the_printed_forms_show_the_output_and_the_centre(void) {
    CHECK_NEAR(skipped_loops(IMPROVED | PUBLISHED, 0), 0.199471, 0.0025);
    CHECK_NEAR(skipped_loops(ORIGINAL | PUBLISHED, 0.5), 0.193334, 0.0025);
    CHECK(skipped_loops(IMPROVED, 0) == 0);
}

/* A random word, cut to a random length so that the far tail and both ends are reached. */
static uint64_t awkward_word(uint64_t *seed) {
    uint64_t choice = test_random(seed), word = test_random(seed);
    if (choice % 4 == 0) return word;
    word = word >> (choice >> 58) >> 1;
    return choice % 4 == 1 ? ~word : word;
}

static void box_muller_is_accurate_and_equal_in_both_back_ends(void) {
    gaussct_backend fastest = GAUSSCT_BACKEND_AUTO;
    CHECK_OK(resolve_backend(&fastest));
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        uint8_t coins[MAX_PAIRS * PAIR_BYTES];
        double normals[2 * MAX_PAIRS], twins[2 * MAX_PAIRS];
        for (size_t i = 0; i < sizeof coins; i += 8) store64_le(coins + i, awkward_word(&seed));
        gaussct_normals_portable(coins, normals, MAX_PAIRS);
        normals_kernel(fastest)(coins, twins, MAX_PAIRS);
        for (size_t i = 0; i < COUNT_OF(normals); i++) {
            uint64_t angle_coin = load64_le(coins + 8 * (MAX_PAIRS + i % MAX_PAIRS));
            double u = (double)(load64_le(coins + 8 * (i % MAX_PAIRS)) | 1) * 0x1p-64;
            long double angle = (angle_coin >> 12) * 0x1p-52L * acosl(0);
            long double radius = sqrtl(-2 * logl(u));
            long double ideal = radius * (i < MAX_PAIRS ? cosl(angle) : sinl(angle));
            if ((angle_coin >> (i / MAX_PAIRS)) & 1) ideal = -ideal;
            CHECK(fabsl(normals[i] - ideal) <= radius * 0x1p-50L);
            CHECK(ct_bits(normals[i]) == ct_bits(twins[i]));
        }
    }
}

int main(void) {
    RUN(box_muller_is_accurate_and_equal_in_both_back_ends);
    RUN(every_variant_passes_the_common_checks);
    RUN(both_back_ends_agree);
    RUN(each_sample_has_its_own_sigma);
    RUN(bad_public_parameters_are_errors);
    RUN(trial_counts_are_as_derived);
    RUN(only_the_printed_forms_show_the_output_and_the_centre);
    return 0;
}
