#include "trapdoor.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define MAX_COEFFICIENT 32767

static bool read_word(FILE *file, const char *expected) {
    char word[32];
    return fscanf(file, "%31s", word) == 1 && strcmp(word, expected) == 0;
}

static bool read_integer(FILE *file, long *value) {
    char word[32], *end;
    if (fscanf(file, "%31s", word) != 1) return false;
    *value = strtol(word, &end, 10);
    return end != word && *end == 0 && -MAX_COEFFICIENT <= *value && *value <= MAX_COEFFICIENT;
}

static bool read_polynomial(const trapdoor *key, FILE *file, const char *name, cplx *values) {
    double coefficients[FALCON_MAX_N];
    if (!read_word(file, name)) return false;
    for (size_t i = 0; i < key->n; i++) {
        long value;
        if (!read_integer(file, &value)) return false;
        coefficients[i] = (double)value;
    }
    fft_forward(&key->roots, values, coefficients, key->n / 2);
    return true;
}

/* The Falcon specification's formulas, for 2^64 signatures and n / 4 bits of security. */
static void choose_deviations(trapdoor *key) {
    double n = (double)key->n, inverse_epsilon = sqrt(0x1p64 * n / 4);
    key->sigma_min = sqrt(log(4 * n * (1 + inverse_epsilon)) / 2) / acos(-1.0);
    key->sigma = 1.17 * sqrt(FALCON_Q) * key->sigma_min;
}

static const char *expand(trapdoor *key) {
    cplx g00[FALCON_MAX_M], g01[FALCON_MAX_M], g11[FALCON_MAX_M];
    for (size_t j = 0; j < key->n / 2; j++) {
        cplx f = key->f[j], g = key->g[j], big_f = key->big_f[j], big_g = key->big_g[j];
        cplx determinant = cplx_sub(cplx_mul(f, big_g), cplx_mul(g, big_f));
        if (cplx_norm(cplx_sub(determinant, (cplx){FALCON_Q, 0})) > 0.01) {
            return "f G - g F is not 12289";
        }
        g00[j] = (cplx){cplx_norm(f) + cplx_norm(g), 0};
        g01[j] = cplx_add(cplx_mul(f, cplx_conj(big_f)), cplx_mul(g, cplx_conj(big_g)));
        g11[j] = (cplx){cplx_norm(big_f) + cplx_norm(big_g), 0};
    }
    choose_deviations(key);
    tree_build(&key->roots, key->tree, g00, g01, g11, key->n / 2, key->sigma);
    return NULL;
}

const char *trapdoor_read(trapdoor *key, FILE *file) {
    if (!read_word(file, "ntru-basis") || !read_word(file, "1")) {
        return "it does not start with `ntru-basis 1`";
    }
    long n;
    if (!read_word(file, "n") || !read_integer(file, &n) || n < FALCON_MIN_N || n > FALCON_MAX_N ||
        (n & (n - 1)) != 0) {
        return "the second line must be `n` and a power of two from 64 to 1024";
    }
    key->n = (size_t)n;
    fft_roots_init(&key->roots);
    if (!read_polynomial(key, file, "f", key->f)) return "expected `f` and n small integers";
    if (!read_polynomial(key, file, "g", key->g)) return "expected `g` and n small integers";
    if (!read_polynomial(key, file, "F", key->big_f)) return "expected `F` and n small integers";
    if (!read_polynomial(key, file, "G", key->big_g)) return "expected `G` and n small integers";
    char extra;
    if (fscanf(file, " %c", &extra) == 1) return "there is text after G";
    return expand(key);
}

void trapdoor_hash(const trapdoor *key, double *c, const char *message) {
    gaussct_rng shake;
    gaussct_rng_init_shake256(&shake, (const uint8_t *)message, strlen(message));
    for (size_t i = 0; i < key->n;) {
        uint8_t pair[2];
        gaussct_rng_bytes(&shake, pair, sizeof pair);
        int value = pair[0] << 8 | pair[1];
        if (value < 5 * FALCON_Q) c[i++] = value % FALCON_Q;
    }
}

unsigned trapdoor_sample(const trapdoor *key, const gaussct_samplerz *sampler, gaussct_rng *rng,
                         const double *c, int64_t *s) {
    /* t = (c, 0) B^-1 = (-c F, c f) / q. */
    size_t m = key->n / 2;
    cplx t[2 * FALCON_MAX_M], z[2 * FALCON_MAX_M];
    fft_forward(&key->roots, t, c, m);
    for (size_t j = 0; j < m; j++) {
        t[m + j] = cplx_scale(cplx_mul(t[j], key->f[j]), 1.0 / FALCON_Q);
        t[j] = cplx_scale(cplx_mul(t[j], key->big_f[j]), -1.0 / FALCON_Q);
    }
    unsigned errors = ff_sample(&(ff_sampler){&key->roots, sampler, rng}, key->tree, t, z, m);

    /* s = (t - z) B. */
    for (size_t j = 0; j < m; j++) {
        cplx u = cplx_sub(t[j], z[j]), v = cplx_sub(t[m + j], z[m + j]);
        t[j] = cplx_add(cplx_mul(u, key->g[j]), cplx_mul(v, key->big_g[j]));
        t[m + j] = cplx_scale(cplx_add(cplx_mul(u, key->f[j]), cplx_mul(v, key->big_f[j])), -1);
    }
    ff_round(&key->roots, s, t, m);
    ff_round(&key->roots, s + key->n, t + m, m);
    return errors;
}
