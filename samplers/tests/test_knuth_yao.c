/* Bitsliced and column-scanning Knuth-Yao, against each other and against their law. */
#include "backends.h"
#include "testing.h"

#define BLISS_BASE_SIGMA 6.1554320938740833

enum { LANES = GAUSSCT_KNUTH_YAO_LANES, ROW = LANES / 8, PRECISION = 128, SAMPLES = 200003 };
static int64_t expected[SAMPLES], found[SAMPLES];

static gaussct_knuth_yao_scan scanner(void) {
    gaussct_knuth_yao_scan scan;
    CHECK_OK(gaussct_knuth_yao_scan_init(&scan, &gaussct_knuth_yao_matrix_bliss128));
    return scan;
}

static int bit_of(const uint8_t *bytes, size_t i) { return bytes[i / 8] >> (i % 8) & 1; }

/* The magnitude that the column scan finds on one lane's coins. */
static int64_t scan_lane(const gaussct_knuth_yao_scan *scan, const uint8_t *rows, size_t lane) {
    uint8_t walk[PRECISION / 8 + 1] = {0};
    for (size_t j = 0; j < PRECISION; j++) walk[j / 8] |= bit_of(rows + ROW * j, lane) << (j % 8);
    test_coins coins;
    int64_t z;
    scripted_coins(&coins, walk, sizeof walk);
    CHECK_OK(gaussct_knuth_yao_scan_sample_var(scan, &coins.rng, &z));
    return llabs(z);
}

/* Random coins end within a few columns, so each run forces a longer prefix of ones. */
static void the_circuit_follows_the_walk_at_every_depth(void) {
    gaussct_knuth_yao_scan scan = scanner();
    uint64_t seed = 1;
    FOR_EACH_BACKEND(backend) {
        gaussct_knuth_yao ky;
        CHECK_OK(gaussct_knuth_yao_init(&ky, &gaussct_knuth_yao_bliss128, backend));
        int64_t largest = 0;
        for (size_t ones = 0; ones <= PRECISION; ones++) {
            uint8_t rows[(PRECISION + 1) * ROW];
            for (size_t i = 0; i < sizeof rows; i++) {
                rows[i] = i < ones * ROW ? 0xFF : (uint8_t)test_random(&seed);
            }
            test_coins coins;
            scripted_coins(&coins, rows, sizeof rows);
            CHECK_OK(gaussct_knuth_yao_batch(&ky, &coins.rng, found, LANES));
            CHECK(coins.used == sizeof rows);
            for (size_t lane = 0; lane < LANES; lane++) {
                int64_t magnitude = scan_lane(&scan, rows, lane);
                bool is_negative = bit_of(rows + ROW * PRECISION, lane);
                CHECK(found[lane] == (is_negative ? -magnitude : magnitude));
                if (magnitude > largest) largest = magnitude;
            }
        }
        CHECK(largest == 81);
    }
}

static void batches_and_single_calls_give_the_same_gaussian_samples(void) {
    gaussct_knuth_yao ky;
    test_coins coins;
    CHECK_OK(gaussct_knuth_yao_init(&ky, &gaussct_knuth_yao_bliss128, GAUSSCT_BACKEND_AUTO));
    seeded_coins(&coins, 2);
    CHECK_OK(gaussct_knuth_yao_batch(&ky, &coins.rng, expected, SAMPLES));
    CHECK(gaussian_score(expected, SAMPLES, BLISS_BASE_SIGMA, 0) < 5);

    gaussct_knuth_yao_pool pool = {0};
    seeded_coins(&coins, 2);
    for (size_t i = 0; i < SAMPLES; i++) {
        CHECK_OK(gaussct_knuth_yao_sample(&ky, &coins.rng, &pool, &found[i]));
    }
    CHECK(memcmp(found, expected, sizeof found) == 0);
    pool.left = LANES + 1;
    CHECK(gaussct_knuth_yao_sample(&ky, &coins.rng, &pool, found) == GAUSSCT_ERR_PARAMETER);
}

static void convolution_reaches_sigma_215(void) {
    enum { WIDE = SAMPLES / LANES * (LANES / 4) };
    FOR_EACH_BACKEND(backend) {
        gaussct_knuth_yao ky;
        test_coins coins;
        const gaussct_knuth_yao_circuit *base = &gaussct_knuth_yao_bliss128;
        CHECK_OK(gaussct_knuth_yao_init(&ky, base, backend));
        seeded_coins(&coins, 3);
        CHECK_OK(gaussct_knuth_yao_batch(&ky, &coins.rng, expected, SAMPLES));
        CHECK_OK(gaussct_knuth_yao_init_convolved(&ky, base, 3, 11, backend));
        seeded_coins(&coins, 3);
        CHECK_OK(gaussct_knuth_yao_batch(&ky, &coins.rng, found, WIDE));
        for (size_t i = 0; i < WIDE; i++) {
            const int64_t *x = expected + i / 64 * LANES + i % 64;
            CHECK(found[i] == (x[0] + 3 * x[64]) + 11 * (x[128] + 3 * x[192]));
        }
        CHECK(gaussian_score(found, WIDE, 215, 0) < 5);
        CHECK(gaussian_score(found, WIDE, 225, 0) > 5);
    }
}

static void the_scan_is_gaussian_and_takes_under_five_coins_and_a_sign(void) {
    gaussct_knuth_yao_scan scan = scanner();
    test_coins coins;
    seeded_coins(&coins, 4);
    CHECK_OK(gaussct_knuth_yao_scan_batch_var(&scan, &coins.rng, found, SAMPLES));
    CHECK(gaussian_score(found, SAMPLES, BLISS_BASE_SIGMA, 0) < 5);
    CHECK_NEAR(8.0 * (double)coins.used / SAMPLES, 4.88 + 1, 0.02);
    CHECK_OK(gaussct_knuth_yao_scan_shuffled_var(&scan, &coins.rng, found, SAMPLES));
    CHECK(gaussian_score(found, SAMPLES, BLISS_BASE_SIGMA, 0) < 5);
}

/* The script makes one sample that differs from four zeros; the shuffle must move it anywhere. */
static void the_shuffle_is_uniform(void) {
    gaussct_knuth_yao_scan scan = scanner();
    uint64_t seed = 5, counts[5] = {0};
    const double weights[5] = {1, 1, 1, 1, 1};
    for (int round = 0; round < 2000; round++) {
        uint8_t script[64] = {0x02};
        for (size_t i = 6; i < sizeof script; i++) script[i] = (uint8_t)test_random(&seed);
        test_coins coins;
        scripted_coins(&coins, script, sizeof script);
        CHECK_OK(gaussct_knuth_yao_scan_shuffled_var(&scan, &coins.rng, found, 5));
        int64_t usual = found[0] == found[1] ? found[0] : found[2];
        for (size_t i = 0; i < 5; i++) counts[i] += found[i] != usual;
    }
    CHECK(counts[0] + counts[1] + counts[2] + counts[3] + counts[4] == 2000);
    CHECK(chi_square_score(counts, weights, 5) < 5);
}

static void stuck_coins_end(void) {
    gaussct_knuth_yao_scan scan = scanner();
    test_coins coins;
    stuck_coins(&coins, 0xFF);
    CHECK(gaussct_knuth_yao_scan_sample_var(&scan, &coins.rng, found) == GAUSSCT_OK && !found[0]);
    stuck_coins(&coins, 0x00);
    CHECK(gaussct_knuth_yao_scan_shuffled_var(&scan, &coins.rng, found, 3) == GAUSSCT_ERR_COINS);
    CHECK(found[0] == 0 && found[2] == 0);
}

static void bad_parameters_are_refused(void) {
    const gaussct_backend any = GAUSSCT_BACKEND_AUTO;
    gaussct_knuth_yao ky;
    gaussct_knuth_yao_circuit circuit = gaussct_knuth_yao_bliss128;
    CHECK(gaussct_knuth_yao_init_convolved(&ky, &circuit, 0, 11, any) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_knuth_yao_init_convolved(&ky, &circuit, 3, 40000, any) == GAUSSCT_ERR_PARAMETER);
    circuit.avx2 = NULL;
    CHECK_OK(gaussct_knuth_yao_init(&ky, &circuit, any));
    CHECK(gaussct_knuth_yao_init(&ky, &circuit, GAUSSCT_BACKEND_AVX2) == GAUSSCT_ERR_BACKEND);
    circuit.bits = 16;
    CHECK(gaussct_knuth_yao_init(&ky, &circuit, any) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_knuth_yao_init(&ky, NULL, any) == GAUSSCT_ERR_PARAMETER);

    gaussct_knuth_yao_scan scan;
    const uint64_t more_than_one[8] = {7};
    gaussct_knuth_yao_matrix matrix = {1, 8, 1, more_than_one};
    CHECK(gaussct_knuth_yao_scan_init(&scan, &matrix) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_knuth_yao_scan_init(&scan, NULL) == GAUSSCT_ERR_PARAMETER);
}

int main(void) {
    RUN(the_circuit_follows_the_walk_at_every_depth);
    RUN(batches_and_single_calls_give_the_same_gaussian_samples);
    RUN(convolution_reaches_sigma_215);
    RUN(the_scan_is_gaussian_and_takes_under_five_coins_and_a_sign);
    RUN(the_shuffle_is_uniform);
    RUN(stuck_coins_end);
    RUN(bad_parameters_are_refused);
    return 0;
}
