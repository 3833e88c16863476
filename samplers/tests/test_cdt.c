/* The constant-time CDT, its binary-search twin and the table builder. */
#include "backends.h"
#include "testing.h"

#define BLISS_BASE_SIGMA 6.1554320938740833

enum { SAMPLES = 100003 };
static int64_t expected[SAMPLES], found[SAMPLES];

static void all_forms_give_the_same_gaussian_samples(void) {
    gaussct_cdt cdt;
    test_coins coins;
    CHECK_OK(gaussct_cdt_init(&cdt, &gaussct_cdt_bliss128, GAUSSCT_BACKEND_PORTABLE));
    seeded_coins(&coins, 1);
    CHECK_OK(gaussct_cdt_batch_var(&cdt, &coins.rng, expected, SAMPLES));
    CHECK(coins.used == (size_t)17 * SAMPLES);
    CHECK(gaussian_score(expected, SAMPLES, BLISS_BASE_SIGMA, 0) < 5);
    CHECK(gaussian_score(expected, SAMPLES, 6.3, 0) > 5);

    FOR_EACH_BACKEND(backend) {
        CHECK_OK(gaussct_cdt_init(&cdt, &gaussct_cdt_bliss128, backend));
        seeded_coins(&coins, 1);
        CHECK_OK(gaussct_cdt_batch(&cdt, &coins.rng, found, SAMPLES));
        CHECK(memcmp(found, expected, sizeof found) == 0);

        seeded_coins(&coins, 1);
        for (size_t i = 0; i < 1000; i += 2) {
            CHECK_OK(gaussct_cdt_sample(&cdt, &coins.rng, &found[i]));
            CHECK_OK(gaussct_cdt_sample_var(&cdt, &coins.rng, &found[i + 1]));
        }
        CHECK(memcmp(found, expected, sizeof found) == 0);
    }
}

static void stuck_coins_give_the_ends_of_the_table(void) {
    FOR_EACH_BACKEND(backend) {
        gaussct_cdt cdt;
        test_coins coins;
        int64_t z = 1;
        CHECK_OK(gaussct_cdt_init(&cdt, &gaussct_cdt_bliss128, backend));
        stuck_coins(&coins, 0x00);
        CHECK(gaussct_cdt_sample(&cdt, &coins.rng, &z) == GAUSSCT_OK && z == 81);
        CHECK(gaussct_cdt_sample_var(&cdt, &coins.rng, &z) == GAUSSCT_OK && z == 81);
        stuck_coins(&coins, 0xFF);
        CHECK(gaussct_cdt_sample(&cdt, &coins.rng, &z) == GAUSSCT_OK && z == 0);
        CHECK(gaussct_cdt_batch(&cdt, &coins.rng, NULL, 0) == GAUSSCT_OK && coins.draws == 1);
    }
}

static void a_built_table_is_gaussian_at_sigma_160000(void) {
    size_t bytes = gaussct_cdt_build_bytes(160000, 106);
    void *memory = malloc(bytes);
    gaussct_cdt_table table;
    gaussct_cdt cdt;
    test_coins coins;
    CHECK_OK(gaussct_cdt_build(&table, 160000, 106, memory, bytes));
    CHECK_OK(gaussct_cdt_init(&cdt, &table, GAUSSCT_BACKEND_AUTO));
    seeded_coins(&coins, 2);
    CHECK_OK(gaussct_cdt_batch_var(&cdt, &coins.rng, found, SAMPLES));
    CHECK(gaussian_score(found, SAMPLES, 160000, 0) < 5);
    seeded_coins(&coins, 2);
    CHECK_OK(gaussct_cdt_batch(&cdt, &coins.rng, expected, 5));
    CHECK(memcmp(found, expected, 5 * sizeof *found) == 0);
    free(memory);
}

static void the_builder_refuses_bad_parameters(void) {
    uint64_t memory[200];
    gaussct_cdt_table table;
    const double sigmas[] = {3.9, -10, 262145, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(sigmas); i++) {
        CHECK(gaussct_cdt_build_bytes(sigmas[i], 64) == 0);
        CHECK(gaussct_cdt_build(&table, sigmas[i], 64, memory, sizeof memory) == GAUSSCT_ERR_SIGMA);
    }
    size_t bytes = gaussct_cdt_build_bytes(10, 64);
    CHECK(gaussct_cdt_build(&table, 10, 31, memory, bytes) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_cdt_build(&table, 10, 129, memory, bytes) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_cdt_build(&table, 10, 64, (char *)memory + 1, bytes) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_cdt_build(&table, 10, 64, memory, bytes - 1) == GAUSSCT_ERR_MEMORY);
    CHECK(gaussct_cdt_build(&table, 10, 64, NULL, bytes) == GAUSSCT_ERR_MEMORY);
    CHECK_OK(gaussct_cdt_build(&table, 10, 64, memory, bytes));
}

static void malformed_tables_are_refused(void) {
    gaussct_cdt cdt;
    gaussct_cdt_table tables[6];
    for (size_t i = 0; i < COUNT_OF(tables); i++) tables[i] = gaussct_cdt_bliss128;
    const uint64_t rising[] = {0, 0, 0, 0, 9, 5, 7, 0};
    tables[0].version = 2;
    tables[1].words = 5;
    tables[2].rows = 81;
    tables[3].planes = NULL;
    tables[4].first = INT64_MAX;
    tables[5].rows = 4;
    tables[5].planes = rising;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        CHECK(gaussct_cdt_init(&cdt, &tables[i], GAUSSCT_BACKEND_AUTO) == GAUSSCT_ERR_PARAMETER);
    }
    CHECK(gaussct_cdt_init(&cdt, NULL, GAUSSCT_BACKEND_AUTO) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_cdt_init(&cdt, &gaussct_cdt_bliss128, (gaussct_backend)3) == GAUSSCT_ERR_BACKEND);
}

int main(void) {
    RUN(all_forms_give_the_same_gaussian_samples);
    RUN(stuck_coins_give_the_ends_of_the_table);
    RUN(a_built_table_is_gaussian_at_sigma_160000);
    RUN(the_builder_refuses_bad_parameters);
    RUN(malformed_tables_are_refused);
    return 0;
}
