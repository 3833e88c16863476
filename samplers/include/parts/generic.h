/* ---- Exponential Bernoulli ------------------------------------------------------------------ */

typedef enum {
    /* One polynomial and one comparison. 8 coin bytes; error below 2^-50 p + 2^-63. */
    GAUSSCT_BERNOULLI_POLYNOMIAL = 0,
    /* Sun et al.'s von Neumann chain, which needs no exp, repaired to a fixed 15 draws.
     * 128 coin bytes; error below 2^-51 p + 2^-63. */
    GAUSSCT_BERNOULLI_CHAIN = 1
} gaussct_bernoulli_method;

typedef struct {
    uint64_t (*kernel)(uint64_t x_q58, const uint8_t *coins);
    size_t coin_bytes;
    gaussct_bernoulli_method method;
} gaussct_bernoulli;

/* Every back end runs the same scalar code. */
gaussct_status gaussct_bernoulli_init(gaussct_bernoulli *ctx, gaussct_bernoulli_method method,
                                      gaussct_backend backend);

/* Writes 1 with probability p = exp(-x), else 0. Constant-time: x and the result are secret.
 * A negative x or a NaN is GAUSSCT_ERR_PARAMETER. */
gaussct_status gaussct_bernoulli_sample(const gaussct_bernoulli *ctx, gaussct_rng *rng, double x,
                                        int64_t *out);
gaussct_status gaussct_bernoulli_batch(const gaussct_bernoulli *ctx, gaussct_rng *rng,
                                       const double *xs, int64_t *out, size_t n);

/* The same law by Sun et al.'s Algorithm 2, whose chain stops at its first broken link. */
gaussct_status gaussct_bernoulli_sample_var(gaussct_rng *rng, double x, int64_t *out);

/* ---- Uniform integers below a secret bound (Sun et al., Algorithm 6) ------------------------ */

#define GAUSSCT_UNIFORM_COUNT_MAX 0xFFFFFFFF

typedef struct {
    uint64_t count, bits, threshold, valid;
} gaussct_uniform;

/* Constant-time. count: secret, from 1 to GAUSSCT_UNIFORM_COUNT_MAX. Any other is
 * GAUSSCT_ERR_PARAMETER, here and from each later sample. */
gaussct_status gaussct_uniform_init(gaussct_uniform *ctx, uint64_t count);

/* Writes an exactly uniform integer in 0..count-1. Isochronous: whatever the count, an attempt
 * takes 8 coin bytes and succeeds with probability 1/2, to within 2^-32. */
gaussct_status gaussct_uniform_sample(const gaussct_uniform *ctx, gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_uniform_batch(const gaussct_uniform *ctx, gaussct_rng *rng, int64_t *out,
                                     size_t n);

/* ---- The generic sampler (Sun et al., Algorithm 4, repaired): any sigma and centre ---------- */

#define GAUSSCT_GENERIC_SIGMA_MIN 2.0
#define GAUSSCT_GENERIC_SIGMA_MAX 1048576.0

/* The small half-Gaussian, of deviation sigma0, that the sampler stretches. */
typedef enum {
    GAUSSCT_GENERIC_BASE_CDT = 0,   /* sigma0 = 1, from ten 80-bit rows; reaches 11 sigma */
    GAUSSCT_GENERIC_BASE_BINARY = 1 /* sigma0 = 1/sqrt(2 ln 2), with no table; reaches 10 sigma */
} gaussct_generic_base;

/* All that a trial needs to know of sigma. */
typedef struct {
    uint64_t stride, shift, step_q62, base_q56, scale_q63;
} gaussct_generic_width;

typedef struct gaussct_generic gaussct_generic;
struct gaussct_generic {
    gaussct_generic_width width;
    gaussct_uniform range;
    uint64_t sigma_valid;
    double step;
    gaussct_generic_base base;
    int hides_sigma;
    int (*draw)(const gaussct_generic *ctx, gaussct_rng *rng, uint64_t fraction_q64,
                int64_t *offset);
    gaussct_status (*batch)(const gaussct_generic *ctx, gaussct_rng *rng, const double *centers,
                            int64_t *out, size_t n);
    double public_sigma;
};

/* The paper's Type II: sigma is public, and the centre and the output are hidden. With
 * k = sigma / sigma0, a trial accepts with probability 0.7148 k / ceil(k) on the CDT base and
 * 0.6804 k / ceil(k) on the binary one. */
gaussct_status gaussct_generic_init(gaussct_generic *ctx, double sigma, gaussct_generic_base base,
                                    gaussct_backend backend);

/* The paper's Type I, which hides sigma too. This call is constant-time in sigma, so keep one
 * context for each secret sigma, or make one for each sample. sigma_min is a public lower bound:
 * with t = floor(sigma_min / sigma0), a trial accepts with t / (t + 1) of the figures above in
 * place of k / ceil(k). A sigma out of range is GAUSSCT_ERR_SIGMA, here and from each sample. */
gaussct_status gaussct_generic_init_hidden(gaussct_generic *ctx, double sigma_min, double sigma,
                                           gaussct_generic_base base, gaussct_backend backend);

/* Writes a sample of D(sigma, center). Isochronous. */
gaussct_status gaussct_generic_sample(const gaussct_generic *ctx, gaussct_rng *rng, double center,
                                      int64_t *out);

/* One sample for each centre. With a public sigma the trials run in lanes, which is several times
 * faster from about 64 samples on, and reads the coins in another order than single calls do. On
 * the CDT base it also picks a table to suit sigma, so that over 65% of trials always accept. */
gaussct_status gaussct_generic_batch(const gaussct_generic *ctx, gaussct_rng *rng,
                                     const double *centers, int64_t *out, size_t n);

/* ---- COSAC (Zhao et al.; Sun et al.), repaired: rounds a continuous normal, with no table ---- */

#define GAUSSCT_COSAC_SIGMA_MIN 2.0
#define GAUSSCT_COSAC_SIGMA_MAX 1048576.0

/* Each form hides sigma, the centre and the output. Below, a = 1 - 1 / (sigma_min sqrt(2 pi)). */
typedef enum {
    /* Constant-time, and the fastest. One trial of the improved COSAC fails with exactly the
     * probability of round(center), so a failure returns that integer and there is no loop. */
    GAUSSCT_COSAC_ONE_PASS = 0,
    GAUSSCT_COSAC_IMPROVED = 1, /* Sun et al.'s loop. Isochronous: 1 / a trials a sample */
    GAUSSCT_COSAC_ORIGINAL = 2  /* Zhao et al.'s loop. Isochronous: 2 / a trials a sample */
} gaussct_cosac_form;

typedef struct gaussct_cosac gaussct_cosac;
struct gaussct_cosac {
    double sigma_min, acceptance;
    gaussct_cosac_form form;
    void (*normals)(const uint8_t *coins, double *out, size_t pairs);
    gaussct_status (*one_pass)(const gaussct_cosac *ctx, gaussct_rng *rng, const double *centers,
                               const double *sigmas, int64_t *out, size_t n);
};

/* sigma_min: a public lower bound on every sigma to come, in the range above. */
gaussct_status gaussct_cosac_init(gaussct_cosac *ctx, double sigma_min, gaussct_cosac_form form,
                                  gaussct_backend backend);

/* Writes a sample of D(sigma, center), for sigma_min <= sigma <= GAUSSCT_COSAC_SIGMA_MAX.
 * The normal reaches 9.4 deviations, with an error below 2^-50 of its Box-Muller radius. So a
 * probability in the body of the law is good to about sigma 2^-48 of itself: for a wide sigma and
 * very many samples, prefer gaussct_generic. */
gaussct_status gaussct_cosac_sample(const gaussct_cosac *ctx, gaussct_rng *rng, double center,
                                    double sigma, int64_t *out);

/* One sample for each centre and sigma. It makes its normals in lanes and wastes few of them, so
 * it reads the coins in another order than single calls do. */
gaussct_status gaussct_cosac_batch(const gaussct_cosac *ctx, gaussct_rng *rng,
                                   const double *centers, const double *sigmas, int64_t *out,
                                   size_t n);

/* ---- FACCT (Zhao, Steinfeld and Sakzad): centre 0, and sigma a multiple of 1/sqrt(2 ln 2) ---- */

#define GAUSSCT_FACCT_MULTIPLE_MAX 1048576

typedef struct {
    gaussct_uniform range;
    uint64_t step_q62;
} gaussct_facct;

/* sigma = multiple / sqrt(2 ln 2), which is public: 254 gives 215.73. */
gaussct_status gaussct_facct_init(gaussct_facct *ctx, uint32_t multiple);

/* Isochronous: hides the output. A trial takes 22 coin bytes, and 68% of trials accept. */
gaussct_status gaussct_facct_sample(const gaussct_facct *ctx, gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_facct_batch(const gaussct_facct *ctx, gaussct_rng *rng, int64_t *out,
                                   size_t n);

/* ---- Variable-time samplers for any sigma and centre. They hide nothing. -------------------- */

#define GAUSSCT_VAR_SIGMA_MIN 1.0
#define GAUSSCT_VAR_SIGMA_MAX 1048576.0

/* Plain rejection within 13 sigma of the centre, with the C library's exp: 10.4 trials a sample. */
gaussct_status gaussct_rejection_sample_var(gaussct_rng *rng, double center, double sigma,
                                            int64_t *out);
gaussct_status gaussct_rejection_batch_var(gaussct_rng *rng, const double *centers,
                                           const double *sigmas, int64_t *out, size_t n);

/* Karney's Algorithm D, in integers and with no table or exp. It rounds the centre down to the
 * precision of sigma's last bit, and is then exact but for ties between 64-bit uniforms. */
gaussct_status gaussct_karney_sample_var(gaussct_rng *rng, double center, double sigma,
                                         int64_t *out);
gaussct_status gaussct_karney_batch_var(gaussct_rng *rng, const double *centers,
                                        const double *sigmas, int64_t *out, size_t n);
