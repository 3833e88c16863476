/* G-lattice sampling for any modulus (Genise and Micciancio, 2018), the online step of the
 * Micciancio-Peikert trapdoor. For each value u it finds a Gaussian t with sum t_i 2^i = u (mod q).
 *
 * The values and the output are secret and every deviation is public. The code here is
 * constant-time, so the whole hides whatever its integer sampler hides. */
#ifndef G_LATTICE_H
#define G_LATTICE_H

#include <gaussct_samplers.h>
#include <math.h>

/* n: the values that one call handles, each on its own. */
#ifndef G_VALUES
#define G_VALUES 256
#endif

enum {
    G_MODULUS = 12289,
    G_BASE = 2,
    G_DIGITS = 14,
    /* The deviations are numbered: first one for each digit of the perturbation, then these. */
    G_WIDTH_OF_MULTIPLE = G_DIGITS,
    G_WIDTH_OF_DIGIT,
    G_WIDTHS
};

/* Writes one sample of deviation number `width` for each of the G_VALUES centres. */
typedef gaussct_status g_integer_fn(const void *sampler, gaussct_rng *rng, int width,
                                    const double *centers, int64_t *out);

typedef struct {
    double sigmas[G_WIDTHS];
    double pull[G_DIGITS];   /* -h_i / l_i: how w_(i-1) moves the centre of w_i */
    double q_sums[G_DIGITS]; /* d_i */
    double minus_inv_last_sum;
} g_lattice;

static inline void g_lattice_init(g_lattice *lattice, double sigma) {
    double r = sigma / (G_BASE + 1), q_sum = 0;
    for (int i = 0; i < G_DIGITS; i++) {
        double l = sqrt(G_BASE * (1 + 1.0 / (G_DIGITS - i)) + (i == 0));
        double h = i == 0 ? 0 : sqrt(G_BASE * (1 - 1.0 / (G_DIGITS - i + 1)));
        lattice->sigmas[i] = r / l;
        lattice->pull[i] = -h / l;
        q_sum = (q_sum + ((G_MODULUS >> i) & 1)) / G_BASE;
        lattice->q_sums[i] = q_sum;
    }
    lattice->sigmas[G_WIDTH_OF_MULTIPLE] = r / q_sum;
    lattice->sigmas[G_WIDTH_OF_DIGIT] = r;
    lattice->minus_inv_last_sum = -1 / q_sum;
}

/* Scratch space. Each row holds one digit of all the values, so each step is one batch. */
typedef struct {
    int64_t w[G_DIGITS + 2][G_VALUES]; /* w_i is row i + 1, between two rows of zeros */
    double e[G_DIGITS][G_VALUES];
    int64_t multiple[G_VALUES], z[G_VALUES];
    double centers[G_VALUES];
} g_scratch;

/* The perturbation p, which makes the output spherical, enters only through
 * e_i = (e_(i-1) + u_i - p_i) / 2. These sums are exact in doubles. */
static inline void g_coset_centers(g_scratch *s, const uint16_t *values) {
    for (int i = 0; i < G_DIGITS; i++) {
        for (int j = 0; j < G_VALUES; j++) {
            int64_t w = s->w[i + 1][j];
            int64_t p = G_BASE * (s->w[i][j] + 2 * w + s->w[i + 2][j]) + (i == 0 ? w : 0);
            double before = i == 0 ? 0 : s->e[i - 1][j];
            s->e[i][j] = (before + (double)(((values[j] >> i) & 1) - p)) * (1.0 / G_BASE);
        }
    }
}

/* Writes t[i][j], digit i of the answer for values[j] < G_MODULUS. It makes 2 G_DIGITS batches.
 * Returns 0, or the union of the bits of their statuses, and then t is not to be used. */
static inline unsigned g_lattice_sample(const g_lattice *lattice, g_integer_fn *draw,
                                        const void *sampler, gaussct_rng *rng, g_scratch *s,
                                        const uint16_t *values, int64_t t[][G_VALUES]) {
    unsigned failed = 0;
    for (int j = 0; j < G_VALUES; j++) s->w[0][j] = s->w[G_DIGITS + 1][j] = 0;
    for (int i = 0; i < G_DIGITS; i++) {
        for (int j = 0; j < G_VALUES; j++) s->centers[j] = lattice->pull[i] * (double)s->w[i][j];
        failed |= draw(sampler, rng, i, s->centers, s->w[i + 1]);
    }
    g_coset_centers(s, values);

    for (int j = 0; j < G_VALUES; j++) {
        s->centers[j] = s->e[G_DIGITS - 1][j] * lattice->minus_inv_last_sum;
    }
    failed |= draw(sampler, rng, G_WIDTH_OF_MULTIPLE, s->centers, s->multiple);

    /* t_i = 2 z_i - z_(i-1) + q_i v + u_i, where v is the multiple and the last z is 0. */
    for (int i = 0; i < G_DIGITS; i++) {
        for (int j = 0; j < G_VALUES; j++) {
            t[i][j] = ((G_MODULUS >> i) & 1) * s->multiple[j] + ((values[j] >> i) & 1);
            t[i][j] -= i == 0 ? 0 : s->z[j];
            s->centers[j] = -s->e[i][j] - (double)s->multiple[j] * lattice->q_sums[i];
        }
        if (i == G_DIGITS - 1) break;
        failed |= draw(sampler, rng, G_WIDTH_OF_DIGIT, s->centers, s->z);
        for (int j = 0; j < G_VALUES; j++) t[i][j] += G_BASE * s->z[j];
    }
    return failed;
}

/* Whether answer j lies in the coset of `value`. Variable time: for checks only. */
static inline int g_in_coset_var(int64_t t[][G_VALUES], int j, uint16_t value) {
    int64_t sum = 0;
    for (int i = G_DIGITS - 1; i >= 0; i--) sum = G_BASE * sum + t[i][j];
    return (sum - value) % G_MODULUS == 0;
}

#endif
