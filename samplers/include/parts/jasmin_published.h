/* ---- Falcon's SamplerZ in Jasmin ------------------------------------------------------------- */

/* Gives the samples of gaussct_samplerz_init_falcon_published, whichever form `ctx` had: it rounds
 * its integers as Falcon's doubles round. x86-64 only, and no AVX2.
 * LEAKS as that form does. */
gaussct_status gaussct_samplerz_use_jasmin_falcon_published(gaussct_samplerz *ctx,
                                                            gaussct_backend backend);
