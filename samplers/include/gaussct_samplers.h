/* gaussct samplers: discrete Gaussian sampling for lattice cryptography.
 *
 * Throughout, sigma is the standard deviation and D(sigma, c) is the law on the integers with
 * weights exp(-(z - c)^2 / (2 sigma^2)).
 *
 *   constant-time  no branch, address or variable-latency operand depends on a secret
 *   isochronous    the same, except for branches on values that are independent of every secret
 *   ..._var        variable time: hides nothing
 *
 * The caller owns every context. The library has no global state and never allocates while it
 * samples. A sampler's context is read-only once initialised, so threads may share it; each thread
 * needs its own gaussct_rng. The fields of all structures are private. Floating-point code assumes
 * the default rounding mode. */
#ifndef GAUSSCT_SAMPLERS_H
#define GAUSSCT_SAMPLERS_H

#include <stddef.h>
#include <stdint.h>

#define GAUSSCT_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ---- Status and back ends ------------------------------------------------------------------- */

/* Secret parameters are checked without a branch, so the status says whether they were valid and
 * nothing else about them. A sample that could not be drawn is set to 0. */
typedef enum {
    GAUSSCT_OK = 0,
    GAUSSCT_ERR_SIGMA = 1,     /* sigma, or its inverse, is out of range or not a number */
    GAUSSCT_ERR_CENTER = 2,    /* the centre is beyond GAUSSCT_CENTER_MAX or not a number */
    GAUSSCT_ERR_PARAMETER = 3, /* another parameter is out of range */
    GAUSSCT_ERR_BACKEND = 4,   /* this CPU, or this sampler, lacks the back end asked for */
    GAUSSCT_ERR_COINS = 5,     /* so many trials were rejected that the coins cannot be random */
    GAUSSCT_ERR_MEMORY = 6,    /* the memory given for a table is too small */
    GAUSSCT_ERR_ENTROPY = 7    /* the operating system gave no seed; errno says why */
} gaussct_status;

/* The largest magnitude of a centre: 2^50. */
#define GAUSSCT_CENTER_MAX 1125899906842624.0

/* All back ends of a sampler give the same output on the same coins. */
typedef enum {
    GAUSSCT_BACKEND_AUTO = 0, /* the fastest that this CPU runs */
    GAUSSCT_BACKEND_PORTABLE = 1,
    GAUSSCT_BACKEND_AVX2 = 2 /* also uses BMI1, BMI2 and POPCNT */
} gaussct_backend;

/* Returns a constant sentence that describes `status`. */
const char *gaussct_status_message(gaussct_status status);

/* Returns 1 if this CPU runs `backend`, else 0. */
int gaussct_backend_available(gaussct_backend backend);

/* Returns the GAUSSCT_VERSION of the library that is linked. */
const char *gaussct_version(void);

/* Zeroes memory in a way that the compiler cannot drop. */
void gaussct_wipe(void *memory, size_t len);

/* ---- Coins ---------------------------------------------------------------------------------- */

/* No sampler asks a source for more than this many bytes at once. */
#define GAUSSCT_RNG_MAX_DRAW 4096
#define GAUSSCT_RNG_SEED_BYTES 32

/* Writes `len` uniform bytes to `out`. It cannot report failure. */
typedef void gaussct_fill_fn(void *user, uint8_t *out, size_t len);

/* Returns `len` uniform bytes, at any alignment, that stay readable until the next call. */
typedef const uint8_t *gaussct_borrow_fn(void *user, size_t len);

/* A stream of secret, uniform bytes. A copy, or a fork of the process, repeats the stream. */
typedef struct gaussct_rng gaussct_rng;
struct gaussct_rng {
    size_t position, limit; /* the unread part of `buffer` */
    gaussct_borrow_fn *borrow;
    gaussct_fill_fn *fill;
    void *user;
    const uint8_t *(*refill)(gaussct_rng *rng, size_t len);
    void (*generate)(uint64_t *state, uint8_t *out, size_t blocks);
    size_t block_bytes;
    uint64_t state[32];
    uint8_t buffer[GAUSSCT_RNG_MAX_DRAW + 640];
};

/* Takes coins from the caller. Nothing is read ahead: each draw of a sampler is one call of exactly
 * that size, so the caller's stream is left just after the last byte that was used. */
void gaussct_rng_init_callback(gaussct_rng *rng, gaussct_fill_fn *fill, void *user);

/* The same without a copy, for a caller who already holds the coins in memory. */
void gaussct_rng_init_borrow(gaussct_rng *rng, gaussct_borrow_fn *borrow, void *user);

/* Copies the next `len` bytes of the stream to `out`. Any length is allowed. */
void gaussct_rng_bytes(gaussct_rng *rng, void *out, size_t len);

/* Erases the key and the buffered coins, and the 16 KiB of stack below the caller, where the
 * generator and the samplers worked. Initialise `rng` again before any further use. */
void gaussct_rng_wipe(gaussct_rng *rng);

/* ---- Built-in coin sources ------------------------------------------------------------------ */

/* Each is constant-time in its key, and yields its standard's stream with no byte skipped, however
 * the stream is cut into draws. Never use one key twice with the same nonce or counter. */

/* ChaCha20's key stream (RFC 8439) from block 0. `nonce` is 12 bytes, or NULL for zeros. After
 * 256 GiB, where the RFC stops, the counter carries into the nonce's first word. */
gaussct_status gaussct_rng_init_chacha20(gaussct_rng *rng, const uint8_t key[32],
                                         const uint8_t *nonce, gaussct_backend backend);

/* AES-256 in counter mode (NIST SP 800-38A). `counter` is the first block, 16 public bytes read as
 * one big-endian number, or NULL for zeros. Without AES-NI it returns GAUSSCT_ERR_BACKEND. */
gaussct_status gaussct_rng_init_aes256_ctr(gaussct_rng *rng, const uint8_t key[32],
                                           const uint8_t *counter);

/* SHAKE256 (FIPS 202) of a seed of any length. */
gaussct_status gaussct_rng_init_shake256(gaussct_rng *rng, const uint8_t *seed, size_t len);

/* Fills `seed` from the operating system, or zeroes it and returns GAUSSCT_ERR_ENTROPY. */
gaussct_status gaussct_os_seed(uint8_t *seed, size_t len);

/* The fastest source that this CPU runs, AES-256-CTR or else ChaCha20, keyed by the operating
 * system. Call it again in the child of a fork. */
gaussct_status gaussct_rng_init_os(gaussct_rng *rng);

/* ---- The 72-bit base sampler (Howe, Prest, Ricosset and Rossi, 2020) -------------------------
 *
 * The half-Gaussian with sigma = 1.8205 on 0..18, from Falcon's table. Its Renyi divergence of
 * order 509 is below 1 + 2^-77. Constant-time; hides the output. A sample reads 9 coins as one
 * little-endian integer and counts the rows above it. A batch equals as many single calls. */

#define GAUSSCT_BASE72_COIN_BYTES 9

typedef struct {
    int64_t (*sample)(const uint8_t *coins);
    void (*batch)(const uint8_t *coins, int64_t *out, size_t n);
} gaussct_base72;

gaussct_status gaussct_base72_init(gaussct_base72 *ctx, gaussct_backend backend);
gaussct_status gaussct_base72_sample(const gaussct_base72 *ctx, gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_base72_batch(const gaussct_base72 *ctx, gaussct_rng *rng, int64_t *out,
                                    size_t n);

/* ---- SamplerZ (Howe, Prest, Ricosset and Rossi, 2020) ----------------------------------------
 *
 * D(sigma, c) for any centre and sigma_min <= sigma <= 1.8205. Isochronous: hides sigma, the centre
 * and the output, and discloses which trials were accepted. Unlike the paper's, its Bernoulli step
 * compares all 64 bits at once.
 *
 * sigma_min is public, from 1.1 to 1.8205. A trial is accepted with probability 0.450564 sigma_min,
 * give or take a share 2 exp(-2 pi^2 sigma^2) that does depend on sigma and the centre: 2^-45 at
 * Falcon's sigma_min, 2^-33 at 1.1. Each trial's probability is right to a relative 2^-43 plus an
 * absolute 2^-63.
 *
 * The init function picks the form. All forms have this law, but give different samples on the same
 * coins. Only the first two have an AVX2 back end. */

#define GAUSSCT_SAMPLERZ_SIGMA_LOWEST 1.1
#define GAUSSCT_SAMPLERZ_SIGMA_MAX 1.8205
#define GAUSSCT_FALCON512_SIGMA_MIN 1.2778336969128337
#define GAUSSCT_FALCON1024_SIGMA_MIN 1.298280334344292

typedef struct gaussct_samplerz gaussct_samplerz;
struct gaussct_samplerz {
    gaussct_status (*sample)(const gaussct_samplerz *ctx, gaussct_rng *rng, double center,
                             double inv_sigma, int64_t *out);
    gaussct_status (*batch)(const gaussct_samplerz *ctx, gaussct_rng *rng, const double *centers,
                            const double *inv_sigmas, int64_t *out, size_t n);
    double sigma_min, inv_sigma_min, damping;
};

/* The default and the fastest: doubles, and Estrin's scheme for the exponential. A single call runs
 * four trials at once on 69 coins (71 a sample at Falcon's sigma_min); a batch needs 31. */
gaussct_status gaussct_samplerz_init(gaussct_samplerz *ctx, double sigma_min,
                                     gaussct_backend backend);

/* The same with Horner's rule: fewer multiplications, in a longer chain. */
gaussct_status gaussct_samplerz_init_horner(gaussct_samplerz *ctx, double sigma_min,
                                            gaussct_backend backend);

/* Integers only, by Horner's rule or by Estrin's scheme: sampling reads the bits of the doubles and
 * does no floating-point arithmetic. One trial at a time, on 18 coins (31 a sample). */
gaussct_status gaussct_samplerz_init_integer(gaussct_samplerz *ctx, double sigma_min,
                                             gaussct_backend backend);
gaussct_status gaussct_samplerz_init_integer_estrin(gaussct_samplerz *ctx, double sigma_min,
                                                    gaussct_backend backend);

/* With Sun et al.'s Bernoulli sampler, repaired to a fixed 15 draws, in place of the polynomial. */
gaussct_status gaussct_samplerz_init_sun(gaussct_samplerz *ctx, double sigma_min,
                                         gaussct_backend backend);

/* Variable time: stops scanning the table early, and does not even out the rate of acceptance.
 * It hides nothing, and is here to measure what isochrony costs. */
gaussct_status gaussct_samplerz_init_var(gaussct_samplerz *ctx, double sigma_min,
                                         gaussct_backend backend);

/* center: secret. inv_sigma: secret, 1 / sigma, from 1 / 1.8205 to 1 / sigma_min. The inverse is
 * the caller's to compute, once, because a division's time can depend on its operands. */
gaussct_status gaussct_samplerz_sample(const gaussct_samplerz *ctx, gaussct_rng *rng, double center,
                                       double inv_sigma, int64_t *out);

/* n independent samples, each with its own centre and sigma. They are not the samples that n single
 * calls would give. An invalid pair zeroes its own output and sets the status. */
gaussct_status gaussct_samplerz_batch(const gaussct_samplerz *ctx, gaussct_rng *rng,
                                      const double *centers, const double *inv_sigmas, int64_t *out,
                                      size_t n);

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

/* ---- Cumulative tables ---------------------------------------------------------------------- */

/* A law with a fixed sigma and centre, from `gaussct generate cdt` or gaussct_cdt_build. A sample
 * is `first` plus the number of rows above a uniform integer. It takes 8 * words coins, which are
 * that integer, lowest byte first. A folded table then takes one byte, whose low bit negates. */
typedef struct {
    uint32_t version;   /* of this layout: 1 */
    uint32_t is_folded; /* 1 if the rows are the law of |z| */
    uint32_t words;     /* in a row: 1 to 4 */
    uint32_t rows;      /* a multiple of 4; they fall, and end in zeros if need be */
    int64_t first;
    const uint64_t *planes; /* word w of row i is planes[w * rows + i]; word 0 is the lowest */
} gaussct_cdt_table;

/* D(215 / sqrt(1220), 0), about 6.155, to 128 bits. */
extern const gaussct_cdt_table gaussct_cdt_bliss128;

/* Builds what `gaussct generate cdt --sigma S --precision P` prints, for tables too large to keep
 * as source. 4 <= sigma <= 2^18 and 32 <= precision <= 128, both public; sigma is the double's
 * exact value. `memory` is aligned for uint64_t, holds gaussct_cdt_build_bytes, and outlives the
 * table. gaussct_cdt_build_bytes returns 0 for parameters out of range. */
size_t gaussct_cdt_build_bytes(double sigma, unsigned precision);
gaussct_status gaussct_cdt_build(gaussct_cdt_table *table, double sigma, unsigned precision,
                                 void *memory, size_t bytes);

typedef struct {
    gaussct_cdt_table table;
    void (*kernel)(const gaussct_cdt_table *table, const uint8_t *coins, int64_t *out, size_t n);
} gaussct_cdt;

/* The table's rows must outlive the context. A malformed table is GAUSSCT_ERR_PARAMETER. */
gaussct_status gaussct_cdt_init(gaussct_cdt *ctx, const gaussct_cdt_table *table,
                                gaussct_backend backend);

/* Constant-time: reads every row (Bos, Costello, Naehrig and Stebila, 2015). A batch returns what
 * n single calls return. */
gaussct_status gaussct_cdt_sample(const gaussct_cdt *ctx, gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_cdt_batch(const gaussct_cdt *ctx, gaussct_rng *rng, int64_t *out, size_t n);

/* The same samples from the same coins, by binary search (Peikert, 2010). The addresses that it
 * reads reveal the sample. */
gaussct_status gaussct_cdt_sample_var(const gaussct_cdt *ctx, gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_cdt_batch_var(const gaussct_cdt *ctx, gaussct_rng *rng, int64_t *out,
                                     size_t n);

/* ---- Bitsliced Knuth-Yao (Karmakar, Sinha Roy, Reparaz, Vercauteren and Verbauwhede, 2018) --- */

/* One run of a circuit makes this many walks, one in each lane. It takes precision + 1 rows of 32
 * coin bytes. Row j holds coin j of every walk, and the last row their signs (1 negates). Lane i is
 * bit i % 8 of byte i / 8 in each row. */
#define GAUSSCT_KNUTH_YAO_LANES 256

/* Reads `precision` rows of coins, and writes `bits` rows of magnitudes, lowest bit first. */
typedef void gaussct_knuth_yao_fn(const uint8_t *coins, uint8_t *planes);

/* D(sigma, 0) for a fixed sigma, from `gaussct generate knuth-yao`. */
typedef struct {
    uint32_t version;   /* of this layout: 1 */
    uint32_t precision; /* coins in a walk: up to 256 */
    uint32_t bits;      /* in a magnitude: up to 15 */
    gaussct_knuth_yao_fn *portable, *avx2;
} gaussct_knuth_yao_circuit;

/* D(215 / sqrt(1220), 0) to 128 bits. Convolved with 3 and 11 it gives BLISS's D(215, 0). */
extern const gaussct_knuth_yao_circuit gaussct_knuth_yao_bliss128;

typedef struct {
    uint32_t precision, bits;
    int32_t inner, outer; /* of the convolution; 0 without one */
    gaussct_knuth_yao_fn *circuit;
    void (*unpack)(const uint8_t *planes, size_t bits, const uint8_t *signs, int64_t *lanes);
    void (*convolve)(const int64_t *lanes, int64_t inner, int64_t outer, int64_t *out);
} gaussct_knuth_yao;

/* Secret samples that wait for single calls. Zero it before its first use, keep it to one context
 * and one thread, and wipe it afterwards. */
typedef struct {
    size_t left;
    int64_t samples[GAUSSCT_KNUTH_YAO_LANES];
} gaussct_knuth_yao_pool;

/* Sample i of a run is lane i. */
gaussct_status gaussct_knuth_yao_init(gaussct_knuth_yao *ctx,
                                      const gaussct_knuth_yao_circuit *circuit,
                                      gaussct_backend backend);

/* A run gives 64 samples: with x1..x4 the lanes i, i + 64, i + 128 and i + 192, sample i is
 * (x1 + inner x2) + outer (x3 + inner x4). Its deviation is sigma sqrt((1 + inner^2)(1 + outer^2)).
 * 1 <= inner, outer <= 2^15. It is the caller who must keep them small enough for the sum to be
 * Gaussian: docs/generate.md has the condition. */
gaussct_status gaussct_knuth_yao_init_convolved(gaussct_knuth_yao *ctx,
                                                const gaussct_knuth_yao_circuit *circuit,
                                                int32_t inner, int32_t outer,
                                                gaussct_backend backend);

/* Constant-time. A batch makes whole runs and drops what is left of the last one. A single call
 * makes a run when the pool is empty, which depends only on the number of calls. */
gaussct_status gaussct_knuth_yao_batch(const gaussct_knuth_yao *ctx, gaussct_rng *rng, int64_t *out,
                                       size_t n);
gaussct_status gaussct_knuth_yao_sample(const gaussct_knuth_yao *ctx, gaussct_rng *rng,
                                        gaussct_knuth_yao_pool *pool, int64_t *out);

/* ---- Column-scanning Knuth-Yao (Sinha Roy, Vercauteren and Verbauwhede, 2013) ---------------- */

/* D(sigma, 0) for a fixed sigma, from `gaussct generate knuth-yao --format matrix`. */
typedef struct {
    uint32_t version;        /* of this layout: 1 */
    uint32_t precision;      /* the number of columns: 8 to 256 */
    uint32_t words;          /* in a column */
    const uint64_t *columns; /* bit z of column j is the bit 2^-(j + 1) of P(|sample| = z) */
} gaussct_knuth_yao_matrix;

/* The law of gaussct_knuth_yao_bliss128. */
extern const gaussct_knuth_yao_matrix gaussct_knuth_yao_matrix_bliss128;

typedef struct {
    gaussct_knuth_yao_matrix matrix;
    int32_t first_steps[256]; /* where the first 8 coins lead: a magnitude, or ~(an open node) */
} gaussct_knuth_yao_scan;

/* The matrix's columns must outlive the context. */
gaussct_status gaussct_knuth_yao_scan_init(gaussct_knuth_yao_scan *ctx,
                                           const gaussct_knuth_yao_matrix *matrix);

/* The walk stops at its leaf, so its length reveals the sample. Coins are read bit by bit, lowest
 * first: the walk, and then the sign. A call drops the rest of its last byte. */
gaussct_status gaussct_knuth_yao_scan_sample_var(const gaussct_knuth_yao_scan *ctx,
                                                 gaussct_rng *rng, int64_t *out);
gaussct_status gaussct_knuth_yao_scan_batch_var(const gaussct_knuth_yao_scan *ctx, gaussct_rng *rng,
                                                int64_t *out, size_t n);

/* The countermeasure of Sinha Roy, Reparaz, Vercauteren and Verbauwhede (2014): look the first 8
 * steps up, scan only beyond them, and shuffle the batch. The time and the addresses still reveal
 * the samples. n < 2^32. */
gaussct_status gaussct_knuth_yao_scan_shuffled_var(const gaussct_knuth_yao_scan *ctx,
                                                   gaussct_rng *rng, int64_t *out, size_t n);

/* ---- Discrete Ziggurat (Buchmann, Cabarcas, Goepfert, Huelsing and Weiden, 2013) ------------- */

#define GAUSSCT_ZIGGURAT_MAX_RECTANGLES 16777216

/* Rectangles of one size that cover D(sigma, 0) out to 13 sigma, from `gaussct generate ziggurat`
 * or gaussct_ziggurat_build. Rectangle i, from 1, spans 0..x[i] and heights y[i]..y[i - 1]. */
typedef struct {
    uint32_t version; /* of this layout: 1 */
    uint32_t rectangles;
    double sigma;
    uint64_t rho_of_one[4]; /* exp(-1 / (2 sigma^2)) scaled by 2^256, lowest word first */
    const uint32_t *x;      /* rectangles + 1 */
    const uint64_t *y;      /* rectangles + 1 pairs of words, low then high, scaled by 2^106 */
} gaussct_ziggurat_table;

/* 1 <= sigma <= 2^18, public, and taken at the double's exact value. `memory` is aligned for
 * uint64_t, holds GAUSSCT_ZIGGURAT_BYTES, and outlives the table. */
#define GAUSSCT_ZIGGURAT_BYTES(rectangles) (20 * ((size_t)(rectangles) + 1))
gaussct_status gaussct_ziggurat_build(gaussct_ziggurat_table *table, double sigma,
                                      uint32_t rectangles, void *memory, size_t bytes);

/* The shortcut tests a point against its rectangle's diagonal before it computes the density.
 * The samples are the same either way. */
typedef enum {
    GAUSSCT_ZIGGURAT_PLAIN = 0,
    GAUSSCT_ZIGGURAT_SHORTCUT = 1
} gaussct_ziggurat_method;

typedef struct {
    gaussct_ziggurat_table table;
    gaussct_ziggurat_method method;
    double exponent_scale; /* -1 / (2 sigma^2) */
} gaussct_ziggurat;

/* The table's arrays must outlive the context. A malformed table is GAUSSCT_ERR_PARAMETER. */
gaussct_status gaussct_ziggurat_init(gaussct_ziggurat *ctx, const gaussct_ziggurat_table *table,
                                     gaussct_ziggurat_method method);

/* Hides nothing. Unlike the printed algorithm, it tests the height of a point at 0 too. A batch
 * draws the first trials of many samples at once, so it reads coins in another order than single
 * calls do. */
gaussct_status gaussct_ziggurat_sample_var(const gaussct_ziggurat *ctx, gaussct_rng *rng,
                                           int64_t *out);
gaussct_status gaussct_ziggurat_batch_var(const gaussct_ziggurat *ctx, gaussct_rng *rng,
                                          int64_t *out, size_t n);

/* ---- Micciancio and Walter (2017) ------------------------------------------------------------ */

#define GAUSSCT_MICCIANCIO_WALTER_SIGMA_MIN 13.6
#define GAUSSCT_MICCIANCIO_WALTER_SIGMA_MAX 1048576.0

typedef struct {
    int64_t (*count_below)(const int64_t *rows, int64_t coin);
} gaussct_micciancio_walter;

gaussct_status gaussct_micciancio_walter_init(gaussct_micciancio_walter *ctx,
                                              gaussct_backend backend);

/* D(sigma, center), by convolving 16 samples from 63-bit tables. Constant-time: sigma, the centre
 * and the sample are all secret. It takes 136 coin bytes. A batch returns what n single calls
 * return, and reports a bad sigma ahead of a bad centre. */
gaussct_status gaussct_micciancio_walter_sample(const gaussct_micciancio_walter *ctx,
                                                gaussct_rng *rng, double center, double sigma,
                                                int64_t *out);
gaussct_status gaussct_micciancio_walter_batch(const gaussct_micciancio_walter *ctx,
                                               gaussct_rng *rng, const double *centers,
                                               const double *sigmas, int64_t *out, size_t n);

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

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
