/* What the files of the repaired generic sampler share.
 *
 * A trial draws x from the base, y in 0..K-1 and a side, and proposes the integer that is
 * j = K x + y places beyond the centre's neighbour on that side. It accepts with probability
 * C rho(z) / rho0(x), which is at most C because z is at least K x >= k x from the centre.
 *
 * The paper cuts the line at ceil(k x +- f) instead, and rounding can then put one integer in two
 * cells. With cells of exactly K integers each z has one (x, y, side) by construction, while the
 * law and the rate of acceptance stay the paper's. */
#ifndef GAUSSCT_GENERIC_H
#define GAUSSCT_GENERIC_H

#include "base.h"

/* rho0(x) = 2^-(x^2 b), where b is 1 for the binary base and this, log2(e) / 2, for the CDT. */
#define CDT_BASE_LOG2 0x1.71547652b82fep-1

/* A batch draws its base samples this many at a time. */
enum { BASE_GROUP = 16 };

gaussct_status gaussct_generic_batch_portable(const gaussct_generic *ctx, gaussct_rng *rng,
                                              const double *centers, int64_t *out, size_t n);
gaussct_status gaussct_generic_batch_avx2(const gaussct_generic *ctx, gaussct_rng *rng,
                                          const double *centers, int64_t *out, size_t n);

/* A batch as single calls: for a hidden sigma, and for back ends that only replace the kernels. */
gaussct_status gaussct_generic_batch_serial(const gaussct_generic *ctx, gaussct_rng *rng,
                                            const double *centers, int64_t *out, size_t n);

#endif
