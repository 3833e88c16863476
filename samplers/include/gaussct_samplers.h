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

#if __has_include("parts/samplerz.h")
#include "parts/samplerz.h"
#endif
#if __has_include("parts/generic.h")
#include "parts/generic.h"
#endif
#if __has_include("parts/tables.h")
#include "parts/tables.h"
#endif
#if __has_include("parts/jasmin.h")
#include "parts/jasmin.h"
#endif

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
