/* ---- Discrete Ziggurat ----------------------------------------------------------------------- */

/* Biased, and variable-time. It never tests the height of a point at 0, so 0 has the weight y[0]
 * in place of 1. At sigma = 10 with 4 rectangles, P(0) is 0.04063 in place of 0.03989. */
gaussct_status gaussct_ziggurat_sample_var_published(const gaussct_ziggurat *ctx, gaussct_rng *rng,
                                                     int64_t *out);
gaussct_status gaussct_ziggurat_batch_var_published(const gaussct_ziggurat *ctx, gaussct_rng *rng,
                                                    int64_t *out, size_t n);
