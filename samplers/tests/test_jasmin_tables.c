/* The Jasmin table samplers and ChaCha20 against their C twins. */
#include "generated/base72_table.h"
#include "twins.h"

enum { MAX_BATCH = 600, MAX_WORDS = 4, MAX_ROWS = 12 };

static twin_coins coins;
static int64_t expected[MAX_BATCH], got[MAX_BATCH];

static void check_batches_agree(size_t n) {
    CHECK(memcmp(expected, got, n * sizeof *got) == 0);
    CHECK(coins.c.used == coins.jasmin.used);
}

/* Runs `compare` on seeded samples in batches of many sizes, and on stuck coins. */
static void compare_on_many_coins(void (*compare)(size_t n), size_t samples) {
    buffered_twins(&coins, 1);
    for (size_t done = 0, n = 1; done < samples; done += n) {
        n = (n + 37) % MAX_BATCH;
        compare(n);
    }
    for (int byte = 0x00; byte <= 0xFF; byte += 0xFF) {
        stuck_twins(&coins, (uint8_t)byte);
        compare(7);
    }
}

/* Gives `compare` nine samples with the same coins: eight to fill two vectors, and one alone. */
static void compare_on_integer(void (*compare)(size_t n), const uint8_t *sample, size_t len) {
    static uint8_t script[10 * (8 * MAX_WORDS + 1)];
    for (size_t i = 0; i < 10; i++) memcpy(script + i * len, sample, len);
    scripted_twins(&coins, script, 10 * len);
    compare(9);
}

static gaussct_base72 base_c, base_jasmin;

static void compare_base72(size_t n) {
    CHECK_OK(gaussct_base72_sample(&base_c, &coins.c.rng, expected));
    CHECK_OK(gaussct_base72_sample(&base_jasmin, &coins.jasmin.rng, got));
    check_batches_agree(1);
    CHECK_OK(gaussct_base72_batch(&base_c, &coins.c.rng, expected, n));
    CHECK_OK(gaussct_base72_batch(&base_jasmin, &coins.jasmin.rng, got, n));
    check_batches_agree(n);
}

static void base72_equals_its_twin(gaussct_backend backend) {
    CHECK_OK(gaussct_base72_init(&base_c, backend));
    base_jasmin = base_c;
    CHECK_OK(gaussct_base72_use_jasmin(&base_jasmin, backend));
    CHECK(base_jasmin.sample != base_c.sample && base_jasmin.batch != base_c.batch);
    compare_on_many_coins(compare_base72, MILLION);
    buffered_twins(&coins, 2);
    for (int i = 0; i < MILLION; i++) compare_base72(0);
    for (int row = 0; row < BASE72_ROWS; row++) {
        for (int step = -1; step <= 1; step++) {
            uint8_t integer[GAUSSCT_BASE72_COIN_BYTES];
            uint64_t high = base72_high[row];
            write_integer(integer, sizeof integer, base72_low[row] | high << 63, high >> 1);
            nudge(integer, sizeof integer, step);
            compare_on_integer(compare_base72, integer, sizeof integer);
            CHECK(got[0] == row + (step < 0));
        }
    }
}

static gaussct_cdt cdt_c, cdt_jasmin;

static void compare_cdt(size_t n) {
    CHECK_OK(gaussct_cdt_batch(&cdt_c, &coins.c.rng, expected, n));
    CHECK_OK(gaussct_cdt_batch(&cdt_jasmin, &coins.jasmin.rng, got, n));
    check_batches_agree(n);
}

static void compare_table(const gaussct_cdt_table *table, gaussct_backend backend, size_t samples) {
    CHECK_OK(gaussct_cdt_init(&cdt_c, table, GAUSSCT_BACKEND_AUTO));
    cdt_jasmin = cdt_c;
    CHECK_OK(gaussct_cdt_use_jasmin(&cdt_jasmin, backend));
    CHECK(cdt_jasmin.kernel != cdt_c.kernel);
    compare_on_many_coins(compare_cdt, samples);
    size_t bytes = 8 * (size_t)table->words;
    for (size_t row = 0; row < table->rows; row++) {
        for (int step = -1; step <= 1; step++) {
            uint8_t sample[8 * MAX_WORDS + 1] = {0};
            for (size_t w = 0; w < table->words; w++) {
                write_integer(sample + 8 * w, 8, table->planes[w * table->rows + row], 0);
            }
            nudge(sample, bytes, step);
            sample[bytes] = (uint8_t)row;
            compare_on_integer(compare_cdt, sample, bytes + table->is_folded);
        }
    }
}

static void cdt_equals_its_twin(gaussct_backend backend) {
    compare_table(&gaussct_cdt_bliss128, backend, MILLION);
}

/* Falling rows in pairs that tie on the top word, which starts at `highest`. */
static void make_rows(uint64_t *planes, size_t words, uint64_t highest, uint64_t *seed) {
    for (size_t row = 0; row < MAX_ROWS; row++) {
        for (size_t w = 0; w + 1 < words; w++) {
            planes[w * MAX_ROWS + row] = test_random(seed) >> 1 | (uint64_t)(row % 2 == 0) << 63;
        }
        planes[(words - 1) * MAX_ROWS + row] = highest - row / 2 * (UINT64_MAX / 7);
    }
}

static void cdt_takes_every_shape_of_table(gaussct_backend backend) {
    uint64_t planes[MAX_WORDS * MAX_ROWS], seed = 3;
    for (uint32_t words = 1; words <= MAX_WORDS; words++) {
        for (uint32_t is_folded = 0; is_folded <= 1; is_folded++) {
            make_rows(planes, words, UINT64_MAX - is_folded, &seed);
            gaussct_cdt_table table = {1, is_folded, words, MAX_ROWS, is_folded ? 0 : -5, planes};
            compare_table(&table, backend, MILLION / 2);
        }
    }
}

static gaussct_knuth_yao walk_c, walk_jasmin;

static void compare_knuth_yao(size_t n) {
    CHECK_OK(gaussct_knuth_yao_batch(&walk_c, &coins.c.rng, expected, n));
    CHECK_OK(gaussct_knuth_yao_batch(&walk_jasmin, &coins.jasmin.rng, got, n));
    check_batches_agree(n);
}

static void twin_walk(const gaussct_knuth_yao_circuit *circuit, gaussct_backend backend) {
    walk_jasmin = walk_c;
    CHECK_OK(gaussct_knuth_yao_use_jasmin(&walk_jasmin, circuit, backend));
    CHECK(walk_jasmin.unpack != walk_c.unpack && walk_jasmin.convolve != walk_c.convolve);
}

/* Random walks end near the root. A leaf's path is ones and then at most 7 other coins, so the 256
 * lanes after each number of ones reach every leaf. */
static void compare_on_every_leaf(void) {
    enum { ROWS = 128, ROW_BYTES = GAUSSCT_KNUTH_YAO_LANES / 8 };
    static uint8_t script[(ROWS + 1) * ROW_BYTES];
    uint64_t seed = 4;
    for (size_t ones = 0; ones <= ROWS; ones++) {
        fill_seeded(script, sizeof script, &seed);
        memset(script, 0xFF, ones * ROW_BYTES);
        for (size_t bit = 0; bit < 8 && ones + bit < ROWS; bit++) {
            uint8_t *row = script + (ones + bit) * ROW_BYTES;
            memset(row, 0, ROW_BYTES);
            for (size_t lane = 0; lane < GAUSSCT_KNUTH_YAO_LANES; lane++) {
                row[lane / 8] |= (uint8_t)((lane >> bit & 1) << lane % 8);
            }
        }
        scripted_twins(&coins, script, sizeof script);
        compare_knuth_yao(GAUSSCT_KNUTH_YAO_LANES);
    }
}

static void knuth_yao_equals_its_twin(gaussct_backend backend) {
    const gaussct_knuth_yao_circuit *circuit = &gaussct_knuth_yao_bliss128;
    CHECK_OK(gaussct_knuth_yao_init(&walk_c, circuit, GAUSSCT_BACKEND_AUTO));
    twin_walk(&gaussct_knuth_yao_bliss128_jasmin, backend);
    CHECK(walk_jasmin.circuit != walk_c.circuit);
    compare_on_many_coins(compare_knuth_yao, MILLION);
    compare_on_every_leaf();

    CHECK_OK(gaussct_knuth_yao_init_convolved(&walk_c, circuit, 3, 11, GAUSSCT_BACKEND_AUTO));
    twin_walk(&gaussct_knuth_yao_bliss128_jasmin, backend);
    compare_on_many_coins(compare_knuth_yao, MILLION);
}

static void copy_rows(const uint8_t *rows, uint8_t *planes) {
    memcpy(planes, rows, 15 * GAUSSCT_KNUTH_YAO_LANES / 8);
}

static void knuth_yao_takes_every_width(gaussct_backend backend) {
    for (uint32_t bits = 1; bits <= 15; bits++) {
        gaussct_knuth_yao_circuit circuit = {1, 15, bits, copy_rows, copy_rows};
        CHECK_OK(gaussct_knuth_yao_init_convolved(&walk_c, &circuit, 32768, 32768,
                                                  GAUSSCT_BACKEND_PORTABLE));
        twin_walk(&circuit, backend);
        compare_on_many_coins(compare_knuth_yao, 2000);
        CHECK(gaussct_knuth_yao_use_jasmin(&walk_c, &gaussct_knuth_yao_bliss128_jasmin, backend) ==
              GAUSSCT_ERR_PARAMETER);
    }
}

static void compare_streams(size_t n) {
    gaussct_rng_bytes(&coins.c.rng, expected, n * sizeof *expected);
    gaussct_rng_bytes(&coins.jasmin.rng, got, n * sizeof *got);
    check_batches_agree(n);
}

static void chacha20_equals_its_twin(void) {
    if (!gaussct_backend_available(GAUSSCT_BACKEND_AVX2)) {
        SKIP("this CPU lacks AVX2");
        return;
    }
    uint64_t seed = 5;
    for (size_t i = 0; i < 2000; i++) {
        uint8_t key[32 + 12];
        fill_seeded(key, sizeof key, &seed);
        if (i < 2) memset(key, i ? 0xFF : 0x00, sizeof key);
        CHECK_OK(gaussct_rng_init_chacha20(&coins.c.rng, key, key + 32, GAUSSCT_BACKEND_PORTABLE));
        CHECK_OK(gaussct_rng_init_chacha20(&coins.jasmin.rng, key, key + 32, GAUSSCT_BACKEND_AVX2));
        CHECK_OK(gaussct_rng_use_jasmin(&coins.jasmin.rng, GAUSSCT_BACKEND_AUTO));
        /* Most streams start one or two groups of blocks before their counter carries. */
        coins.c.rng.state[12] = coins.jasmin.rng.state[12] = (uint32_t)(0 - 8 * (i % 3));
        compare_streams(1 + i % 100);
        compare_streams(500);
    }
    CHECK(gaussct_rng_use_jasmin(&coins.c.rng, GAUSSCT_BACKEND_AUTO) == GAUSSCT_ERR_PARAMETER);
    CHECK(gaussct_rng_use_jasmin(&coins.jasmin.rng, GAUSSCT_BACKEND_PORTABLE) ==
          GAUSSCT_ERR_BACKEND);
}

int main(void) {
    if (!has_jasmin()) return 0;
    RUN_ON_EACH_BACKEND(base72_equals_its_twin);
    RUN_ON_EACH_BACKEND(cdt_equals_its_twin);
    RUN_ON_EACH_BACKEND(cdt_takes_every_shape_of_table);
    RUN_ON_EACH_BACKEND(knuth_yao_equals_its_twin);
    RUN_ON_EACH_BACKEND(knuth_yao_takes_every_width);
    RUN(chacha20_equals_its_twin);
    return 0;
}
