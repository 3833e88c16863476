/* What the adapters of the library's own samplers share. */
#ifndef GAUSSCT_ADAPTER_H
#define GAUSSCT_ADAPTER_H

#include <gaussct.h>
#include <stdio.h>
#include <stdlib.h>

#include "gaussct_published.h"

/* A manifest pins its back end with -DBACKEND=AVX2 or -DBACKEND=PORTABLE. */
#ifndef BACKEND
#define BACKEND PORTABLE
#endif
#define ADAPTER_PASTE_(a, b) a##b
#define ADAPTER_PASTE(a, b) ADAPTER_PASTE_(a, b)
#define ADAPTER_BACKEND ADAPTER_PASTE(GAUSSCT_BACKEND_, BACKEND)

static inline const uint8_t *adapter_borrow(void *user, size_t len) {
    (void)user;
    return gct_borrow(len);
}

/* This input's coins. The source buffers nothing, so one serves every input. */
static inline gaussct_rng *adapter_rng(void) {
    /* With an initialiser, `gaussct bench` would count its buffer as a table. */
    static gaussct_rng rng;
    rng.borrow = adapter_borrow;
    return &rng;
}

/* For set-up only. The status of a sampling call derives from secrets: leave it unread. */
static inline void adapter_require(gaussct_status status) {
    if (status == GAUSSCT_OK) return;
    fprintf(stderr, "the sampler's set-up failed with gaussct_status %d\n", (int)status);
    abort();
}

#endif
