#include "../examples/g_lattice/integer_samplers.h"
#include "testing.h"

enum { ROUNDS = 40, VECTORS = ROUNDS * G_VALUES };
static const double SIGMA = 100;

static g_samplers samplers;
static g_scratch scratch;
static int64_t t[G_DIGITS][G_VALUES];

/* Checks every coset. Returns the worst error of a mean or a covariance in standard errors. */
static double worst_moment(const g_lattice *lattice, g_integer_fn *draw) {
    double sums[G_DIGITS] = {0}, products[G_DIGITS][G_DIGITS] = {{0}};
    test_coins coins;
    seeded_coins(&coins, 1);
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        uint16_t values[G_VALUES] = {0, G_MODULUS - 1};
        for (int j = 2; j < G_VALUES; j++) values[j] = (uint16_t)(test_random(&seed) % G_MODULUS);
        CHECK(g_lattice_sample(lattice, draw, &samplers, &coins.rng, &scratch, values, t) == 0);
        for (int j = 0; j < G_VALUES; j++) {
            CHECK(g_in_coset_var(t, j, values[j]));
            CHECK(!g_in_coset_var(t, j, values[j] + 1));
            for (int a = 0; a < G_DIGITS; a++) {
                sums[a] += (double)t[a][j] / SIGMA;
                for (int b = 0; b <= a; b++) {
                    products[a][b] += (double)(t[a][j] * t[b][j]) / (SIGMA * SIGMA);
                }
            }
        }
    }
    double worst = 0;
    for (int a = 0; a < G_DIGITS; a++) {
        worst = fmax(worst, fabs(sums[a]) / sqrt(VECTORS));
        worst = fmax(worst, fabs(products[a][a] - VECTORS) / sqrt(2 * VECTORS));
        for (int b = 0; b < a; b++) worst = fmax(worst, fabs(products[a][b]) / sqrt(VECTORS));
    }
    return worst;
}

static void every_sampler_gives_the_coset_and_a_spherical_law(void) {
    g_lattice lattice;
    g_lattice_init(&lattice, SIGMA);
    CHECK_OK(g_samplers_init(&samplers, &lattice));
    for (int i = 0; i < G_CHOICE_COUNT; i++) CHECK(worst_moment(&lattice, G_CHOICES[i].draw) < 5);
}

static void an_uncorrelated_perturbation_is_caught(void) {
    g_lattice lattice;
    g_lattice_init(&lattice, SIGMA);
    CHECK_OK(g_samplers_init(&samplers, &lattice));
    for (int i = 0; i < G_DIGITS; i++) lattice.pull[i] = 0;
    CHECK(worst_moment(&lattice, g_draw_generic) > 10);
}

static void deviations_run_from_16_to_45(void) {
    g_lattice lattice;
    g_lattice_init(&lattice, SIGMA);
    CHECK_NEAR(lattice.sigmas[G_DIGITS - 1], 16.7, 0.05);
    CHECK_NEAR(lattice.sigmas[G_WIDTH_OF_MULTIPLE], 44.4, 0.05);
}

int main(void) {
    RUN(every_sampler_gives_the_coset_and_a_spherical_law);
    RUN(an_uncorrelated_perturbation_is_caught);
    RUN(deviations_run_from_16_to_45);
    return 0;
}
