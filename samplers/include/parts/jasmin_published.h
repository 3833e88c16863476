/* ---- Falcon's SamplerZ in Jasmin ------------------------------------------------------------- */

/* The coins and the lazy comparison of gaussct_samplerz_init_falcon_published, whichever form `ctx`
 * had. It computes in integers, so a trial can end otherwise than with Falcon's doubles, which
 * happens with probability below 2^-43. x86-64 only, and no AVX2.
 * LEAKS as that form does. */
gaussct_status gaussct_samplerz_use_jasmin_falcon_published(gaussct_samplerz *ctx,
                                                            gaussct_backend backend);
