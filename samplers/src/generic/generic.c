/* The repaired generic sampler, one sample at a time and in integers only. */
#include "generic.h"

#include "../bernoulli.h"

/* sqrt(log2(e) / 2): rho(z) = 2^-(v^2), where v is this many times (z - c) / sigma. */
#define STEP_PER_SIGMA 0x1.b2da4e9808a53p-1
#define CDT_BASE_LOG2_Q56 UINT64_C(0xB8AA3B295C17F1)

static uint64_t cdt_kernel(const uint8_t *coins) { return cdt_base_attempt(coins); }

static uint64_t uniform_public_kernel(const gaussct_uniform *range, uint64_t coin) {
    return uniform_public_attempt(range, coin);
}

/* Returns 2 (z - floor(c)) + accept. The coin's lowest bit picks the side, 1 for above the centre,
 * and its top 62 bits decide. The centre is read as lying 2^-65 above fraction_q64, so that the
 * gap to the integer above is the complement, and a whole centre needs no special case. */
static uint64_t trial_kernel(const gaussct_generic_width *width, uint64_t fraction_q64, uint64_t x,
                             uint64_t y, uint64_t coin) {
    uint64_t above = ct_mask(coin & 1);
    uint64_t places = width->stride * x + y;
    uint64_t gap_q64 = fraction_q64 ^ above;
    /* The distance from the centre is below 11 K <= 11 * 2^l, so it fits with 60 - l more bits. */
    uint64_t distance = places << width->shift | gap_q64 >> (64 - width->shift);
    uint64_t v_q60 = ct_mul_high(distance, width->step_q62) << 2; /* at most 14.02 */
    /* Below 125, and negative only by rounding. */
    uint64_t exponent_q56 = ct_mul_high(v_q60, v_q60) - x * x * width->base_q56;
    exponent_q56 &= ~ct_sign_mask(exponent_q56);

    uint64_t ratio_q63 = bernoulli_threshold_q63(bernoulli_split_base2(exponent_q56, 56));
    uint64_t accept = ct_less_u63(coin >> 2, ct_mul_high(ratio_q63, width->scale_q63));
    uint64_t offset = (places ^ ~above) + 1; /* 1 + j above, -j below */
    return offset << 1 | accept;
}

/* value * 2^point for a value below 2^(64 - point), without its last bit. */
static uint64_t to_fixed(double value, uint64_t point) {
    return (uint64_t)(int64_t)(value * ct_from_bits(ct_bits(0.5) + (point << 52))) << 1;
}

static void set_up(gaussct_generic *ctx, const generic_stretch *stretch,
                   gaussct_generic_base base) {
    bool binary = base == GAUSSCT_GENERIC_BASE_BINARY;
    ctx->base = base;
    ctx->range = stretch->range;
    ctx->sigma_valid = stretch->sigma_valid;
    ctx->step = stretch->inv_sigma * STEP_PER_SIGMA;
    ctx->width = (gaussct_generic_width){
        .stride = stretch->range.count,
        .shift = 60 - stretch->range.bits,
        .step_q62 = to_fixed(ctx->step, 62 + stretch->range.bits),
        .base_q56 = binary ? UINT64_C(1) << 56 : CDT_BASE_LOG2_Q56,
        .scale_q63 = to_fixed(stretch->scale, 63),
    };
    ctx->base_kernel = binary ? gaussct_generic_binary_kernel : cdt_kernel;
    ctx->trial_kernel = trial_kernel;
}

gaussct_status gaussct_generic_init(gaussct_generic *ctx, double sigma, gaussct_generic_base base,
                                    gaussct_backend backend) {
    generic_stretch stretch;
    gaussct_status status = gaussct_generic_stretch_public(&stretch, sigma, base);
    if (status == GAUSSCT_OK) status = resolve_backend(&backend);
    if (status != GAUSSCT_OK) return status;
    set_up(ctx, &stretch, base);
    ctx->hides_sigma = 0;
    ctx->uniform_kernel = uniform_public_kernel;
    ctx->batch = gaussct_generic_batch_portable;
#if GAUSSCT_X86_64
    if (backend == GAUSSCT_BACKEND_AVX2) ctx->batch = gaussct_generic_batch_avx2;
#endif
    return GAUSSCT_OK;
}

gaussct_status gaussct_generic_init_hidden(gaussct_generic *ctx, double sigma_min, double sigma,
                                           gaussct_generic_base base, gaussct_backend backend) {
    generic_stretch stretch;
    gaussct_status status = gaussct_generic_stretch_hidden(&stretch, sigma_min, sigma, base);
    if (status == GAUSSCT_OK) status = resolve_backend(&backend);
    if (status != GAUSSCT_OK) return status;
    set_up(ctx, &stretch, base);
    ctx->hides_sigma = 1;
    ctx->uniform_kernel = gaussct_uniform_hidden_kernel;
    ctx->batch = gaussct_generic_batch_serial;
    return ct_status(stretch.sigma_valid, UINT64_MAX);
}

/* Writes z - floor(c), or returns false when the coins are stuck. A trial reads the base's coins,
 * then y's (4 bytes for a public sigma, 8 an attempt for a hidden one), then 8 more. */
static bool draw_offset(const gaussct_generic *ctx, gaussct_rng *rng, uint64_t fraction_q64,
                        int64_t *offset) {
    for (int trial = 0; trial < MAX_TRIALS; trial++) {
        uint64_t x, y, y_is_uniform = 1;
        if (ctx->base == GAUSSCT_GENERIC_BASE_CDT) {
            x = ctx->base_kernel(rng_take(rng, BASE80_BYTES)) >> 1;
        } else if (!binary_base_draw(ctx->base_kernel, rng, &x)) {
            return false;
        }
        if (!ctx->hides_sigma) {
            uint64_t attempt = ctx->uniform_kernel(&ctx->range, rng_u32(rng));
            y = attempt >> 1;
            y_is_uniform = attempt & 1;
        } else if (!uniform_hidden_draw(ctx->uniform_kernel, &ctx->range, rng, &y)) {
            return false;
        }
        uint64_t result = ctx->trial_kernel(&ctx->width, fraction_q64, x, y, rng_u64(rng));
        uint8_t accept = (uint8_t)(result & y_is_uniform);
        /* The rate is C sigma sqrt(2 pi) / (2 K W) for any centre, and C cancels a hidden sigma. */
        GCT_DECLASSIFY("accept", accept);
        *offset = (int64_t)result >> 1;
        if (accept) return true;
    }
    return false;
}

gaussct_status gaussct_generic_batch_serial(const gaussct_generic *ctx, gaussct_rng *rng,
                                            const double *centers, int64_t *out, size_t n) {
    uint64_t all_valid = UINT64_MAX;
    for (size_t i = 0; i < n; i++) {
        ct_center center = ct_split_center(centers[i]);
        int64_t offset;
        if (!draw_offset(ctx, rng, to_fixed(center.fraction, 64), &offset)) {
            memset(out, 0, n * sizeof *out);
            return GAUSSCT_ERR_COINS;
        }
        out[i] = (int64_t)((uint64_t)(center.floor + offset) & center.valid & ctx->sigma_valid);
        all_valid &= center.valid;
    }
    return ct_status(ctx->sigma_valid, all_valid);
}

gaussct_status gaussct_generic_sample(const gaussct_generic *ctx, gaussct_rng *rng, double center,
                                      int64_t *out) {
    return gaussct_generic_batch_serial(ctx, rng, &center, out, 1);
}

gaussct_status gaussct_generic_batch(const gaussct_generic *ctx, gaussct_rng *rng,
                                     const double *centers, int64_t *out, size_t n) {
    return ctx->batch(ctx, rng, centers, out, n);
}
