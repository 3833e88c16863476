/* The Jasmin Bernoulli and rejection samplers against their C twins. */
#include "gaussct_published.h"
#include "generated/base72_table.h"
#include "generated/base80_unit.h"
#include "twins.h"

enum { SCRIPT_BYTES = 4096 };

static twin_coins coins;
static uint8_t script[SCRIPT_BYTES];

static const double edge_centers[] = {
    0.0,     -0.0,      1.0,    -1.0,    0.5,         -0.5,         -7.25,       1e-9,
    -1e-9,   0x1p-64,   -1e-19, 1e-300,  -1e-300,     0x1p-1074,    1 - 0x1p-53, -1 + 0x1p-53,
    0x1p50,  -0x1p50,   0x1p51, -0x1p63, 0x1p50 - .25, 0x1p50 + .25, INFINITY,    NAN};

/* Stuck coins end in an error, after a number of coins that each back end may choose. */
static void check_calls_agree(gaussct_status c, gaussct_status jasmin, const int64_t samples[2]) {
    CHECK(c == jasmin);
    CHECK(samples[0] == samples[1]);
    CHECK(c == GAUSSCT_ERR_COINS || coins.c.used == coins.jasmin.used);
}

/* Runs `compare` on all-zero, all-one and a few seeded streams. */
static void on_edge_coins(void (*compare)(double center), double center) {
    stuck_twins(&coins, 0x00);
    compare(center);
    stuck_twins(&coins, 0xFF);
    compare(center);
    seeded_twins(&coins, 1);
    for (int i = 0; i < 50; i++) compare(center);
}

/* Runs `compare` on streams that start next to a table's row, high * 2^64 + low. */
static void around_row(void (*compare)(double center), uint64_t low, uint64_t high, size_t bytes,
                       bool big_endian) {
    uint64_t seed = low;
    for (int i = 0; i < 12; i++) {
        uint8_t integer[16];
        write_integer(integer, bytes, low, high);
        nudge(integer, bytes, i % 3 - 1);
        fill_seeded(script, sizeof script, &seed);
        for (size_t b = 0; b < bytes; b++) script[b] = integer[big_endian ? bytes - 1 - b : b];
        /* Small coins after it let even a distant proposal be accepted, and so be seen. */
        if (i >= 6) memset(script + bytes + 1, 0, 11);
        scripted_twins(&coins, script, sizeof script);
        compare(i % 2 ? 0.0 : -2.625);
    }
}

static gaussct_bernoulli bit_c, bit_jasmin;

static void compare_bernoulli(double x) {
    int64_t bits[2];
    gaussct_status c = gaussct_bernoulli_sample(&bit_c, &coins.c.rng, x, bits);
    gaussct_status jasmin = gaussct_bernoulli_sample(&bit_jasmin, &coins.jasmin.rng, x, bits + 1);
    check_calls_agree(c, jasmin, bits);
}

/* Bisects for the coin word at which C's bit flips, comparing the twins all the way there. */
static void compare_up_to_threshold(double x, size_t word) {
    memset(script, 0, bit_c.coin_bytes);
    uint64_t coin = 0;
    int64_t at_zero = 0, bit;
    for (int place = 64; place >= 0; place--) {
        uint64_t tried = place == 64 ? 0 : coin | UINT64_C(1) << place;
        write_integer(script + 8 * word, 8, tried, 0);
        if (word > 0) memset(script + 8 * (word + 1), 0xFF, 8);
        scripted_twins(&coins, script, sizeof script);
        compare_bernoulli(x);
        scripted_twins(&coins, script, sizeof script);
        CHECK_OK(gaussct_bernoulli_sample(&bit_c, &coins.c.rng, x, &bit));
        if (place == 64) at_zero = bit;
        if (bit == at_zero) coin = tried;
    }
}

/* Random chains break early. These fall for each number of links, and then tie or rise. */
static void compare_on_long_chains(void) {
    for (uint64_t links = 0; links <= 15; links++) {
        for (uint64_t rise = 0; rise <= 2; rise += 2) {
            memset(script, 0, bit_c.coin_bytes);
            for (uint64_t i = 1; i <= 15; i++) {
                uint64_t draw = i <= links ? 1000 - 2 * i : 1000 - 2 * links + rise;
                write_integer(script + 8 * i, 8, links ? draw : UINT64_MAX, 0);
            }
            scripted_twins(&coins, script, sizeof script);
            compare_bernoulli(0.5);
        }
    }
}

static void bernoulli_equals_its_twin(gaussct_backend backend) {
    const double edges[] = {0, -0.0, 0x1p-1074, 0x1p-57, log(2), 43.6, 63, 1e9, -1, NAN};
    for (int method = 0; method <= GAUSSCT_BERNOULLI_CHAIN; method++) {
        CHECK_OK(gaussct_bernoulli_init(&bit_c, method, GAUSSCT_BACKEND_AUTO));
        bit_jasmin = bit_c;
        CHECK_OK(gaussct_bernoulli_use_jasmin(&bit_jasmin, backend));
        CHECK(bit_jasmin.kernel != bit_c.kernel);
        uint64_t seed = 2;
        buffered_twins(&coins, 2);
        for (int i = 0; i < MILLION; i++) compare_bernoulli(test_uniform(&seed, 0, i % 4 ? 3 : 50));
        for (size_t i = 0; i < COUNT_OF(edges); i++) on_edge_coins(compare_bernoulli, edges[i]);
        if (method == GAUSSCT_BERNOULLI_CHAIN) compare_on_long_chains();
        for (int i = 0; i < 300; i++) {
            compare_up_to_threshold(test_uniform(&seed, 0, 45), method == GAUSSCT_BERNOULLI_CHAIN);
        }
    }
}

static gaussct_samplerz z_c, z_jasmin;
static double inv_sigma;

static void compare_samplerz(double center) {
    int64_t z[2];
    gaussct_status c = gaussct_samplerz_sample(&z_c, &coins.c.rng, center, inv_sigma, z);
    check_calls_agree(
        c, gaussct_samplerz_sample(&z_jasmin, &coins.jasmin.rng, center, inv_sigma, z + 1), z);
}

static void compare_samplerz_forms(bool big_endian) {
    const double lowest = 1 / GAUSSCT_SAMPLERZ_SIGMA_MAX, highest = z_c.inv_sigma_min;
    uint64_t seed = 3;
    buffered_twins(&coins, 3);
    for (int i = 0; i < MILLION; i++) {
        if (i == MILLION - MILLION / 10) seeded_twins(&coins, 3);
        inv_sigma = test_uniform(&seed, lowest, highest);
        compare_samplerz(test_uniform(&seed, -1000, 1000));
    }
    const double edges[] = {lowest, highest, nextafter(lowest, 0), nextafter(highest, 1), -1, NAN};
    for (size_t s = 0; s < COUNT_OF(edges); s++) {
        inv_sigma = edges[s];
        for (size_t i = 0; i < COUNT_OF(edge_centers); i++) {
            on_edge_coins(compare_samplerz, edge_centers[i]);
        }
        for (int row = 0; row < BASE72_ROWS; row++) {
            uint64_t high = base72_high[row];
            around_row(compare_samplerz, base72_low[row] | high << 63, high >> 1, 9, big_endian);
        }
    }
}

static void samplerz_equals_its_twin(void) {
    CHECK_OK(gaussct_samplerz_init_integer(&z_c, GAUSSCT_FALCON512_SIGMA_MIN,
                                           GAUSSCT_BACKEND_AUTO));
    z_jasmin = z_c;
    CHECK_OK(gaussct_samplerz_use_jasmin(&z_jasmin, GAUSSCT_BACKEND_AUTO));
    CHECK(z_jasmin.sample != z_c.sample);
    compare_samplerz_forms(false);
}

static void start_falcon_twins(double sigma_min) {
    CHECK_OK(gaussct_samplerz_init_falcon_published(&z_c, sigma_min, GAUSSCT_BACKEND_AUTO));
    z_jasmin = z_c;
    CHECK_OK(gaussct_samplerz_use_jasmin_falcon_published(&z_jasmin, GAUSSCT_BACKEND_AUTO));
    CHECK(z_jasmin.sample != z_c.sample);
}

/* Bisects for the first trial's threshold in C, comparing the twins all the way there. Only a call
 * that accepts its first trial reads 18 coins or fewer. */
static void compare_up_to_falcon_threshold(double center, uint64_t *seed) {
    fill_seeded(script, 256, seed);
    memset(script, 0, test_random(seed) % 2 * (test_random(seed) % 9)); /* a distant proposal */
    uint64_t coin = 0;
    for (int place = 63; place >= 0; place--) {
        uint64_t tried = coin | UINT64_C(1) << place;
        write_integer(script + 10, 8, __builtin_bswap64(tried), 0);
        scripted_twins(&coins, script, sizeof script);
        compare_samplerz(center);
        if (coins.c.used <= 18) coin = tried;
    }
}

static void falcon_thresholds_are_equal(void) {
    uint64_t seed = 5;
    fill_seeded(script, sizeof script, &seed);
    for (size_t i = 0; i < 6000; i++) {
        start_falcon_twins(i % 2 ? GAUSSCT_FALCON512_SIGMA_MIN : GAUSSCT_SAMPLERZ_SIGMA_LOWEST);
        const double lowest = 1 / GAUSSCT_SAMPLERZ_SIGMA_MAX, highest = z_c.inv_sigma_min;
        inv_sigma = i % 7 > 1 ? test_uniform(&seed, lowest, highest) : i % 7 ? lowest : highest;
        double center = test_uniform(&seed, -3, 3) * exp2(-(double)(test_random(&seed) % 70));
        if (i % 3 == 0) center = test_uniform(&seed, -100, 100);
        if (i % 5 == 0) center += 1;
        if (i % 11 == 0) center = edge_centers[i % COUNT_OF(edge_centers)];
        compare_up_to_falcon_threshold(center, &seed);
    }
}

/* Runs both twins on the script. Says how many coins C read: 11 if its first byte accepted. */
static size_t falcon_coins_read(double center) {
    scripted_twins(&coins, script, sizeof script);
    compare_samplerz(center);
    return coins.c.used;
}

/* Jasmin decides on an estimate of the threshold's first byte where it can. This bisects for the
 * centre at which that byte changes, under the coins on both sides of the change. */
static void falcon_first_bytes_are_equal(void) {
    uint64_t seed = 6;
    int crossings = 0;
    start_falcon_twins(GAUSSCT_FALCON512_SIGMA_MIN);
    for (int i = 0; i < 2000; i++) {
        fill_seeded(script, 256, &seed);
        memset(script, 0, test_random(&seed) % 9); /* distant proposals round the most */
        script[10] = (uint8_t)(test_random(&seed) % 128);
        const double lowest = 1 / GAUSSCT_SAMPLERZ_SIGMA_MAX;
        inv_sigma = i % 2 ? lowest : test_uniform(&seed, lowest, z_c.inv_sigma_min);
        double low = 0, high = 1 - 0x1p-53;
        bool at_low = falcon_coins_read(low) == 11;
        if (at_low == (falcon_coins_read(high) == 11)) continue;
        crossings++;
        for (int step = 0; step < 60; step++) {
            double middle = (low + high) / 2;
            *(at_low == (falcon_coins_read(middle) == 11) ? &low : &high) = middle;
            script[10]++;
            falcon_coins_read(middle);
            script[10]--;
        }
    }
    CHECK(crossings > 500);
}

static void falcon_equals_its_twin(void) {
    start_falcon_twins(GAUSSCT_FALCON512_SIGMA_MIN);
    compare_samplerz_forms(true);
}

static void falcon_returns_the_vectors(void) {
    FILE *file = open_data("falcon/samplerz-512.csv");
    if (!file) {
        SKIP("the public test data is absent");
        return;
    }
    char line[2 * SCRIPT_BYTES];
    int rows = 0;
    CHECK(fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); rows++) {
        char *field;
        double center = strtod(line, &field), sigma = strtod(field + 1, &field);
        start_falcon_twins(strtod(field + 1, &field));
        size_t len = from_hex(script, sizeof script, field + 1);
        int64_t z;
        scripted_twins(&coins, script, len);
        CHECK_OK(gaussct_samplerz_sample(&z_jasmin, &coins.jasmin.rng, center, 1 / sigma, &z));
        CHECK(z == strtoll(field + 2 + 2 * len, NULL, 10));
        CHECK(coins.jasmin.used == len);
    }
    fclose(file);
    CHECK(rows == 1024);
}

static gaussct_generic wide_c, wide_jasmin;

static void compare_generic(double center) {
    int64_t z[2];
    gaussct_status c = gaussct_generic_sample(&wide_c, &coins.c.rng, center, z);
    check_calls_agree(c, gaussct_generic_sample(&wide_jasmin, &coins.jasmin.rng, center, z + 1), z);
}

static void start_generic_twins(bool hidden, gaussct_generic_base base, double sigma) {
    CHECK_OK(hidden ? gaussct_generic_init_hidden(&wide_c, 2, sigma, base, GAUSSCT_BACKEND_AUTO)
                    : gaussct_generic_init(&wide_c, sigma, base, GAUSSCT_BACKEND_AUTO));
    wide_jasmin = wide_c;
    CHECK_OK(gaussct_generic_use_jasmin(&wide_jasmin, GAUSSCT_BACKEND_AUTO));
    CHECK(wide_jasmin.draw != wide_c.draw);
}

static void compare_generic_edges(bool hidden, gaussct_generic_base base, double sigma) {
    start_generic_twins(hidden, base, sigma);
    for (size_t i = 0; i < COUNT_OF(edge_centers); i++) {
        on_edge_coins(compare_generic, edge_centers[i]);
    }
    if (base == GAUSSCT_GENERIC_BASE_CDT) {
        for (int row = 0; row < BASE80_UNIT_ROWS; row++) {
            around_row(compare_generic, base80_unit_low[row], base80_unit_high[row], 10, false);
        }
        return;
    }
    /* The binary base's outcome turns on the first bit that differs from its marks. */
    const uint64_t marks = 0x0002001002010213;
    for (int bit = 0; bit < 64; bit++) {
        around_row(compare_generic, marks ^ UINT64_C(1) << bit, 0, 9, false);
    }
    around_row(compare_generic, marks, 0, 9, false);
    around_row(compare_generic, marks, 1, 9, false);
}

static void generic_equals_its_twin(void) {
    for (int form = 0; form < 4; form++) {
        bool hidden = form / 2;
        gaussct_generic_base base = form % 2;
        uint64_t seed = 4;
        buffered_twins(&coins, 4);
        for (int i = 0; i < MILLION; i++) {
            if (i == MILLION - MILLION / 10) seeded_twins(&coins, 4);
            if (i % 100 == 0) start_generic_twins(hidden, base, exp2(test_uniform(&seed, 1, 20)));
            compare_generic(test_uniform(&seed, -1000, 1000));
        }
        compare_generic_edges(hidden, base, GAUSSCT_GENERIC_SIGMA_MIN);
        compare_generic_edges(hidden, base, 2.1);
        compare_generic_edges(hidden, base, GAUSSCT_GENERIC_SIGMA_MAX);
    }
}

int main(void) {
    if (!has_jasmin()) return 0;
    RUN_ON_EACH_BACKEND(bernoulli_equals_its_twin);
    RUN(samplerz_equals_its_twin);
    RUN(falcon_equals_its_twin);
    RUN(falcon_thresholds_are_equal);
    RUN(falcon_first_bytes_are_equal);
    RUN(falcon_returns_the_vectors);
    RUN(generic_equals_its_twin);
    return 0;
}
