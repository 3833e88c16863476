/* ---- Jasmin back ends ------------------------------------------------------------------------
 *
 * Each function makes an initialised context call the assembly that jasminc made of a kernel in
 * jasmin/. The context then gives the same samples from the same coins, with the same secrecy.
 * PORTABLE means the scalar kernel, for any x86-64; on other machines every back end is
 * GAUSSCT_ERR_BACKEND. After an error the context is as it was. */

gaussct_status gaussct_base72_use_jasmin(gaussct_base72 *ctx, gaussct_backend backend);

/* Gives the samples of gaussct_samplerz_init_integer, whichever form `ctx` had. No AVX2. */
gaussct_status gaussct_samplerz_use_jasmin(gaussct_samplerz *ctx, gaussct_backend backend);

/* The polynomial is scalar on every back end. */
gaussct_status gaussct_bernoulli_use_jasmin(gaussct_bernoulli *ctx, gaussct_backend backend);

/* Type I or Type II; every back end runs the same scalar code. A batch becomes n single calls. */
gaussct_status gaussct_generic_use_jasmin(gaussct_generic *ctx, gaussct_backend backend);

/* For any table. */
gaussct_status gaussct_cdt_use_jasmin(gaussct_cdt *ctx, gaussct_backend backend);

/* The circuit of gaussct_knuth_yao_bliss128. */
extern const gaussct_knuth_yao_circuit gaussct_knuth_yao_bliss128_jasmin;

/* `circuit` holds the two exports that `gaussct generate jasmin-knuth-yao` makes for the context's
 * own law. One of another precision or width is GAUSSCT_ERR_PARAMETER. */
gaussct_status gaussct_knuth_yao_use_jasmin(gaussct_knuth_yao *ctx,
                                            const gaussct_knuth_yao_circuit *circuit,
                                            gaussct_backend backend);

/* For a source that gaussct_rng_init_chacha20 set up on AVX2, at any point of its stream; any other
 * is GAUSSCT_ERR_PARAMETER. There is no scalar kernel. */
gaussct_status gaussct_rng_use_jasmin(gaussct_rng *rng, gaussct_backend backend);
