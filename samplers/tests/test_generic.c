/* The generic sampler from outside: its law, rates and errors, and the printed form's faults. */
#include "any_center.h"
#include "gaussct_published.h"

/* A variant is a union of these. */
enum { BINARY = 1, HIDDEN = 2, PUBLISHED = 4, BATCH = 8, PORTABLE = 16 };

static const int VARIANTS[] = {
    0,         BINARY,           HIDDEN,           HIDDEN | BINARY,
    BATCH,     BATCH | BINARY,   BATCH | HIDDEN,   BATCH | PORTABLE,
    PUBLISHED, PUBLISHED | BINARY, PUBLISHED | HIDDEN, PUBLISHED | HIDDEN | BINARY,
};

static gaussct_status draw(int variant, gaussct_rng *rng, double sigma, const double *centers,
                           int64_t *out, size_t n) {
    gaussct_generic_base base =
        variant & BINARY ? GAUSSCT_GENERIC_BASE_BINARY : GAUSSCT_GENERIC_BASE_CDT;
    gaussct_backend backend = variant & PORTABLE ? GAUSSCT_BACKEND_PORTABLE : GAUSSCT_BACKEND_AUTO;
    gaussct_generic ctx;
    gaussct_generic_published printed;
    gaussct_status status;
    /* A context with a bad hidden sigma is sampled too, and must report it again. */
    if (variant & PUBLISHED) {
        status = variant & HIDDEN ? gaussct_generic_published_init_hidden(&printed, 2, sigma, base)
                                  : gaussct_generic_published_init(&printed, sigma, base);
    } else {
        status = variant & HIDDEN ? gaussct_generic_init_hidden(&ctx, 2, sigma, base, backend)
                                  : gaussct_generic_init(&ctx, sigma, base, backend);
    }
    if (status != GAUSSCT_OK && !(variant & HIDDEN)) return status;
    if (variant & PUBLISHED) return gaussct_generic_published_batch(&printed, rng, centers, out, n);
    if (variant & BATCH) return gaussct_generic_batch(&ctx, rng, centers, out, n);
    status = GAUSSCT_OK;
    for (size_t i = 0; i < n; i++) {
        gaussct_status last = gaussct_generic_sample(&ctx, rng, centers[i], &out[i]);
        if (last != GAUSSCT_OK) status = last;
    }
    if (status == GAUSSCT_ERR_COINS) memset(out, 0, n * sizeof *out);
    return status;
}

static void every_variant_passes_the_common_checks(void) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        check_law(draw, VARIANTS[i]);
        check_lengths(draw, VARIANTS[i]);
        check_bad_parameters(draw, VARIANTS[i]);
        check_no_subnormals(draw, VARIANTS[i]);
        CHECK(count_stuck_errors(draw, VARIANTS[i]) > 0);
    }
}

static void both_back_ends_agree(void) {
    const double sigmas[] = {2, 2.01, 2.4, 2.7, 1000.5, 0x1p20 - 1};
    for (size_t i = 0; i < COUNT_OF(sigmas); i++) {
        check_twins(draw, BATCH, BATCH | PORTABLE, sigmas[i]);
        check_twins(draw, BATCH | BINARY, BATCH | BINARY | PORTABLE, sigmas[i]);
    }
}

/* A trial takes 22 coin bytes, and padding adds 3%. */
static void a_batch_has_its_law_and_a_flat_cost_on_every_table(void) {
    const double sigmas[] = {2, 2.01, 2.26, 2.6, 2.76, 3.01, 10.01};
    for (size_t i = 0; i < COUNT_OF(sigmas); i++) {
        CHECK_NEAR(draw_many(draw, BATCH, sigmas[i], 0.3, MAX_SAMPLES), 32.5, 3);
        CHECK(gaussian_score(shared_samples, MAX_SAMPLES, sigmas[i], 0.3) < 5);
    }
}

static void bad_public_parameters_are_errors(void) {
    const gaussct_generic_base base = GAUSSCT_GENERIC_BASE_CDT;
    gaussct_generic ctx;
    CHECK(gaussct_generic_init(&ctx, 1.999, base, 0) == GAUSSCT_ERR_SIGMA);
    CHECK(gaussct_generic_init(&ctx, 2, 2, 0) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_generic_init(&ctx, 2, base, 9) == GAUSSCT_ERR_BACKEND);
    CHECK(gaussct_generic_init_hidden(&ctx, 1, 4, base, 0) == GAUSSCT_ERR_SIGMA);
    CHECK(gaussct_generic_init_hidden(&ctx, 5, 4, base, 0) == GAUSSCT_ERR_SIGMA);
}

/* Coins that note the size of each draw, which is all that a sampler's branches show. */
typedef struct {
    test_coins inner;
    size_t of_size[11];
    size_t trailing_bytes; /* one-byte draws since the last longer one: a printed trial's chain */
} watched_coins;

static void fill_watched(void *user, uint8_t *out, size_t len) {
    watched_coins *coins = user;
    fill_test_coins(&coins->inner, out, len);
    coins->of_size[len]++;
    coins->trailing_bytes = len == 1 ? coins->trailing_bytes + 1 : 0;
}

typedef struct {
    double of_size[11];  /* draws a sample */
    double last_odd;     /* how often the last trial's chain made an odd number of draws */
    double last_at[2];   /* its mean length when the output is 0, and when it is 3 */
} transcript;

static transcript watch(int variant, double sigma, double center) {
    enum { N = 100000 };
    static watched_coins coins;
    memset(&coins, 0, sizeof coins);
    seeded_coins(&coins.inner, 9);
    gaussct_rng rng;
    gaussct_rng_init_callback(&rng, fill_watched, &coins);
    transcript seen = {0};
    double calls_at[2] = {0};
    for (int i = 0; i < N; i++) {
        int64_t z;
        CHECK_OK(draw(variant, &rng, sigma, &center, &z, 1));
        seen.last_odd += (double)(coins.trailing_bytes % 2) / N;
        if (z != 0 && z != 3) continue;
        seen.last_at[z == 3] += (double)coins.trailing_bytes;
        calls_at[z == 3]++;
    }
    for (int i = 0; i < 2; i++) seen.last_at[i] /= calls_at[i];
    for (size_t i = 0; i < COUNT_OF(seen.of_size); i++) {
        seen.of_size[i] = (double)coins.of_size[i] / N;
    }
    return seen;
}

static void acceptance_rates_are_the_papers(void) {
    const double binary_sigma = 3 / sqrt(2 * log(2)) - 1e-9;
    for (int half = 0; half < 2; half++) {
        double center = half / 2.0, sigma = half ? 4.3 : 2;
        CHECK_NEAR(1 / watch(0, 2, center).of_size[10], 0.714826, 0.006);
        CHECK_NEAR(1 / watch(PUBLISHED, 2, center).of_size[10], 0.714826, 0.006);
        CHECK_NEAR(1 / watch(HIDDEN, sigma, center).of_size[10], 0.476551, 0.006);
        CHECK_NEAR(1 / watch(PUBLISHED | HIDDEN, sigma, center).of_size[10], 0.476551, 0.006);
    }
    CHECK_NEAR(1 / watch(0, 2.1, 0.2).of_size[10], 0.714826 * 2.1 / 3, 0.006);
    transcript binary = watch(BINARY, binary_sigma, 0);
    CHECK_NEAR(1 / binary.of_size[4], 0.680402, 0.006);
    CHECK_NEAR(binary.of_size[4] / binary.of_size[9], 0.782234, 0.006);
    CHECK_NEAR(1 / (0.782234 * watch(HIDDEN | BINARY, 7, 0).of_size[9]), 0.453601, 0.006);
}

/* Ties add about one draw in 200 to each count below. */
static void the_printed_form_leaks_though_its_mean_cost_is_flat(void) {
    transcript whole = watch(PUBLISHED, 2, 0), half = watch(PUBLISHED, 2, 0.5);
    CHECK_NEAR(whole.of_size[1], 2.8039, 0.05);
    CHECK_NEAR(half.of_size[1], 2.8039, 0.05);
    CHECK_NEAR(fabs(whole.last_odd - half.last_odd), 0.039, 0.012);
    CHECK_NEAR(whole.last_at[0], 2.004, 0.04);
    CHECK_NEAR(whole.last_at[1], 1.874, 0.06);
    CHECK(whole.last_at[0] - whole.last_at[1] > 0.07);

    transcript narrow = watch(PUBLISHED | HIDDEN, 2, 0), wide = watch(PUBLISHED | HIDDEN, 2.5, 0);
    CHECK_NEAR(narrow.of_size[1], 4.2059, 0.08);
    CHECK_NEAR(wide.of_size[1], 4.2059, 0.08);
    CHECK_NEAR(fabs(narrow.last_odd - wide.last_odd), 0.050, 0.012);
}

static void only_the_printed_form_counts_an_integer_twice(void) {
    const size_t n = MAX_SAMPLES;
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        if (VARIANTS[i] & BINARY) continue;
        bool printed = VARIANTS[i] & PUBLISHED;
        draw_many(draw, VARIANTS[i], 2.1, 0.2, n);
        CHECK_NEAR(share_of(-4, n), printed ? 0.050 : 0.0257, 0.003);
        CHECK((gaussian_score(shared_samples, n, 2.1, 0.2) > 5) == printed);
    }
}

int main(void) {
    RUN(every_variant_passes_the_common_checks);
    RUN(both_back_ends_agree);
    RUN(a_batch_has_its_law_and_a_flat_cost_on_every_table);
    RUN(bad_public_parameters_are_errors);
    RUN(acceptance_rates_are_the_papers);
    RUN(the_printed_form_leaks_though_its_mean_cost_is_flat);
    RUN(only_the_printed_form_counts_an_integer_twice);
    return 0;
}
