/* The glue of jasmin/bernoulli.jazz. */
#include "ct_avx2.h"
#include "jasmin.h"

#if GAUSSCT_X86_64

JASMIN_EXPORT uint64_t gaussct_jasmin_bernoulli_polynomial(uint64_t x_q58, uint64_t coin);
JASMIN_EXPORT uint64_t gaussct_jasmin_bernoulli_chain(uint64_t x_q58, const uint8_t *coins);
JASMIN_EXPORT TARGET_AVX2 uint64_t gaussct_jasmin_bernoulli_chain_avx2(uint64_t x_q58, __m256i a,
                                                                       __m256i b, __m256i c,
                                                                       __m256i d);

static uint64_t polynomial(uint64_t x_q58, const uint8_t *coins) {
    return gaussct_jasmin_bernoulli_polynomial(x_q58, load64_le(coins));
}

TARGET_AVX2 static uint64_t chain_avx2(uint64_t x_q58, const uint8_t *coins) {
    uint64_t bit = gaussct_jasmin_bernoulli_chain_avx2(x_q58, load_x4(coins), load_x4(coins + 32),
                                                       load_x4(coins + 64), load_x4(coins + 96));
    jasmin_leave_avx2();
    return bit;
}

#endif

gaussct_status gaussct_bernoulli_use_jasmin(gaussct_bernoulli *ctx, gaussct_backend backend) {
    gaussct_status status = resolve_jasmin_backend(&backend);
    if (status != GAUSSCT_OK) return status;
#if GAUSSCT_X86_64
    if (ctx->method == GAUSSCT_BERNOULLI_POLYNOMIAL) {
        ctx->kernel = polynomial;
    } else {
        ctx->kernel = backend == GAUSSCT_BACKEND_AVX2 ? chain_avx2 : gaussct_jasmin_bernoulli_chain;
    }
#endif
    (void)ctx;
    return GAUSSCT_OK;
}
