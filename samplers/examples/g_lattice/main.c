/* Samples G-lattice cosets on each integer sampler, or on those named, and times them.
 *
 *     g_lattice [generic | generic-hidden | cosac | generic-published | karney | rejection]...
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "integer_samplers.h"

enum { ROUNDS = 200 };
static const double SIGMA = 100;

typedef struct {
    g_lattice lattice;
    g_samplers samplers;
    g_scratch scratch;
    gaussct_rng rng;
    uint16_t values[G_VALUES];
    int64_t t[G_DIGITS][G_VALUES];
} demo;

static double now_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

/* Prints one row, and returns whether every answer lay in its coset. */
static int run(demo *d, const g_choice *choice) {
    double best_ms = INFINITY, squares = 0;
    int correct = 1;
    for (int round = 0; round < ROUNDS; round++) {
        gaussct_rng_bytes(&d->rng, d->values, sizeof d->values);
        for (int j = 0; j < G_VALUES; j++) d->values[j] %= G_MODULUS;
        double start = now_ms();
        correct &= g_lattice_sample(&d->lattice, choice->draw, &d->samplers, &d->rng, &d->scratch,
                                    d->values, d->t) == 0;
        best_ms = fmin(best_ms, now_ms() - start);
        for (int j = 0; j < G_VALUES; j++) {
            correct &= g_in_coset_var(d->t, j, d->values[j]);
            for (int i = 0; i < G_DIGITS; i++) squares += (double)(d->t[i][j] * d->t[i][j]);
        }
    }
    printf("%-18s %9.4f %10.2f  %s\n", choice->name, best_ms,
           sqrt(squares / (ROUNDS * G_VALUES * G_DIGITS)), correct ? "right" : "WRONG");
    return correct;
}

static const g_choice *find_choice(const char *name) {
    for (int i = 0; i < G_CHOICE_COUNT; i++) {
        if (strcmp(name, G_CHOICES[i].name) == 0) return &G_CHOICES[i];
    }
    fprintf(stderr, "g_lattice: no sampler is called \"%s\"; choose from", name);
    for (int i = 0; i < G_CHOICE_COUNT; i++) fprintf(stderr, " %s", G_CHOICES[i].name);
    fprintf(stderr, "\n");
    return NULL;
}

int main(int argc, char **argv) {
    static demo d;
    for (int i = 1; i < argc; i++) {
        if (!find_choice(argv[i])) return 2;
    }
    g_lattice_init(&d.lattice, SIGMA);
    gaussct_status status = g_samplers_init(&d.samplers, &d.lattice);
    if (status == GAUSSCT_OK) status = gaussct_rng_init_os(&d.rng);
    if (status != GAUSSCT_OK) {
        fprintf(stderr, "g_lattice: %s\n", gaussct_status_message(status));
        return 1;
    }

    printf("q = %d, n = %d, base %d, sigma = %g; the best of %d calls\n", G_MODULUS, G_VALUES,
           G_BASE, SIGMA, ROUNDS);
    printf("%-18s %9s %10s  %s\n", "integer sampler", "ms a call", "deviation", "cosets");
    int correct = 1;
    for (int i = 1; i < argc; i++) correct &= run(&d, find_choice(argv[i]));
    for (int i = 0; argc == 1 && i < G_CHOICE_COUNT; i++) correct &= run(&d, &G_CHOICES[i]);
    gaussct_rng_wipe(&d.rng);
    return !correct;
}
