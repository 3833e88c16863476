/* ---- Sun et al., as printed ----------------------------------------------------------------- */

/* Algorithm 3: writes 1 with probability exp(-x), else 0.
 * LEAKS: the number of draws is independent of x alone, but not of x and the result together. */
gaussct_status gaussct_bernoulli_published_sample(gaussct_rng *rng, double x, int64_t *out);

/* Algorithm 4 on Algorithm 3. The parameters are those of gaussct_generic.
 * LEAKS the output, the centre and a hidden sigma through the draws of each trial.
 * BIASED: it counts some integers twice, such as -4 at sigma = 2.1 and centre 0.2. */
typedef struct {
    double stretch, inv_two_variance, minus_log_scale;
    gaussct_uniform range;
    uint64_t sigma_valid;
    gaussct_generic_base base;
    int hides_sigma;
} gaussct_generic_published;

gaussct_status gaussct_generic_published_init(gaussct_generic_published *ctx, double sigma,
                                              gaussct_generic_base base);
gaussct_status gaussct_generic_published_init_hidden(gaussct_generic_published *ctx,
                                                     double sigma_min, double sigma,
                                                     gaussct_generic_base base);
gaussct_status gaussct_generic_published_sample(const gaussct_generic_published *ctx,
                                                gaussct_rng *rng, double center, int64_t *out);
gaussct_status gaussct_generic_published_batch(const gaussct_generic_published *ctx,
                                               gaussct_rng *rng, const double *centers,
                                               int64_t *out, size_t n);

/* ---- COSAC as printed, by Zhao et al. (ORIGINAL) and by Sun et al. (IMPROVED) --------------- */

/* sigma is public, in gaussct_cosac's range.
 * LEAKS the output and the centre: a call makes no trial exactly when it returns round(center),
 * and both that chance and the rate of acceptance depend on the centre. */
typedef struct {
    double sigma, inv_sigma;
    gaussct_cosac_form form;
    void (*normals)(const uint8_t *coins, double *out, size_t pairs);
} gaussct_cosac_published;

gaussct_status gaussct_cosac_published_init(gaussct_cosac_published *ctx, double sigma,
                                            gaussct_cosac_form form, gaussct_backend backend);
gaussct_status gaussct_cosac_published_sample(const gaussct_cosac_published *ctx, gaussct_rng *rng,
                                              double center, int64_t *out);
gaussct_status gaussct_cosac_published_batch(const gaussct_cosac_published *ctx, gaussct_rng *rng,
                                             const double *centers, int64_t *out, size_t n);
