/* Plain rejection, Karney and FACCT. */
#include "any_center.h"

enum { REJECTION, KARNEY };

static gaussct_status draw(int variant, gaussct_rng *rng, double sigma, const double *centers,
                           int64_t *out, size_t n) {
    if (n == 1) {
        return variant == KARNEY ? gaussct_karney_sample_var(rng, *centers, sigma, out)
                                 : gaussct_rejection_sample_var(rng, *centers, sigma, out);
    }
    const double *sigmas = repeated_sigma(sigma, n);
    return variant == KARNEY ? gaussct_karney_batch_var(rng, centers, sigmas, out, n)
                             : gaussct_rejection_batch_var(rng, centers, sigmas, out, n);
}

static void both_variable_time_samplers_pass_the_common_checks(void) {
    for (int variant = REJECTION; variant <= KARNEY; variant++) {
        check_law(draw, variant);
        check_lengths(draw, variant);
        check_bad_parameters(draw, variant);
        CHECK(count_stuck_errors(draw, variant) > 0);
    }
}

static void narrow_and_awkward_parameters_keep_the_law(void) {
    const double cases[][2] = {{1, 0}, {1.0001, 0.5}, {2.1, 0.2}};
    for (int variant = REJECTION; variant <= KARNEY; variant++) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            draw_many(draw, variant, cases[i][0], cases[i][1], MAX_SAMPLES);
            CHECK(gaussian_score(shared_samples, MAX_SAMPLES, cases[i][0], cases[i][1]) < 5);
        }
    }
}

static void rejection_takes_ten_trials(void) {
    CHECK_NEAR(draw_many(draw, REJECTION, 100, 0.5, 40000) / 12, 10.37, 0.25);
}

static void facct_has_its_law_and_its_rate(void) {
    const uint32_t multiples[] = {1, 2, 3, 254, 100000};
    const size_t n = MAX_SAMPLES;
    for (size_t i = 0; i < COUNT_OF(multiples); i++) {
        gaussct_facct ctx;
        test_coins coins;
        seeded_coins(&coins, 1);
        CHECK_OK(gaussct_facct_init(&ctx, multiples[i]));
        CHECK_OK(gaussct_facct_batch(&ctx, &coins.rng, shared_samples, n));
        CHECK(gaussian_score(shared_samples, n, multiples[i] / sqrt(2 * log(2)), 0) < 5);
        CHECK_NEAR((double)n / (double)coins.draws, 0.680402, 0.006);
    }
}

static void facct_reports_a_bad_multiple_and_stuck_coins(void) {
    gaussct_facct ctx;
    CHECK(gaussct_facct_init(&ctx, 0) == GAUSSCT_ERR_SIGMA);
    CHECK(gaussct_facct_init(&ctx, GAUSSCT_FACCT_MULTIPLE_MAX + 1) == GAUSSCT_ERR_SIGMA);
    CHECK_OK(gaussct_facct_init(&ctx, GAUSSCT_FACCT_MULTIPLE_MAX));
    test_coins coins;
    stuck_coins(&coins, 0xFF);
    int64_t out[] = {1, 1};
    CHECK(gaussct_facct_batch(&ctx, &coins.rng, out, 2) == GAUSSCT_ERR_COINS);
    CHECK(out[0] == 0 && out[1] == 0);
}

int main(void) {
    RUN(both_variable_time_samplers_pass_the_common_checks);
    RUN(narrow_and_awkward_parameters_keep_the_law);
    RUN(rejection_takes_ten_trials);
    RUN(facct_has_its_law_and_its_rate);
    RUN(facct_reports_a_bad_multiple_and_stuck_coins);
    return 0;
}
