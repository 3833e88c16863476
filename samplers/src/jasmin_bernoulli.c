/* The glue of jasmin/bernoulli.jazz. */
#include "jasmin.h"

#if GAUSSCT_X86_64

JASMIN_EXPORT uint64_t gaussct_jasmin_bernoulli_polynomial(uint64_t x_q58, uint64_t coin);
JASMIN_EXPORT uint64_t gaussct_jasmin_bernoulli_chain(uint64_t x_q58, const uint8_t *coins);

static uint64_t polynomial(uint64_t x_q58, const uint8_t *coins) {
    return gaussct_jasmin_bernoulli_polynomial(x_q58, load64_le(coins));
}

#endif

gaussct_status gaussct_bernoulli_use_jasmin(gaussct_bernoulli *ctx, gaussct_backend backend) {
    gaussct_status status = resolve_jasmin_backend(&backend);
    if (status != GAUSSCT_OK) return status;
#if GAUSSCT_X86_64
    bool chain = ctx->method == GAUSSCT_BERNOULLI_CHAIN;
    ctx->kernel = chain ? gaussct_jasmin_bernoulli_chain : polynomial;
#endif
    (void)ctx;
    return GAUSSCT_OK;
}
