/* ---- SamplerZ: further forms for gaussct_samplerz_sample and gaussct_samplerz_batch ---------- */

/* Falcon's SamplerZ, with its samples and its use of coins. A trial reads 9 coins (big-endian), one
 * for the sign, and then one at a time until the comparison is decided.
 * LEAKS: the number of coins read, seen beside the accept bit, depends on sigma, the centre and the
 * output. A centre below 2^-64 in magnitude counts as 0. */
gaussct_status gaussct_samplerz_init_falcon_published(gaussct_samplerz *ctx, double sigma_min,
                                                      gaussct_backend backend);

/* SamplerZ on Sun et al.'s Algorithm 3 as printed.
 * LEAKS: the length of its run, seen beside the accept bit, depends on sigma, the centre and the
 * output. */
gaussct_status gaussct_samplerz_init_sun_published(gaussct_samplerz *ctx, double sigma_min,
                                                   gaussct_backend backend);
