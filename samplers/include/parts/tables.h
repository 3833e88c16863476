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
