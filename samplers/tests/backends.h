/* Runs a test body once for each back end that this CPU has. */
#ifndef GAUSSCT_TEST_BACKENDS_H
#define GAUSSCT_TEST_BACKENDS_H

#include "gaussct_samplers.h"

#define FOR_EACH_BACKEND(backend)                                                                  \
    for (gaussct_backend backend = GAUSSCT_BACKEND_PORTABLE;                                       \
         (backend) <= GAUSSCT_BACKEND_AVX2 && gaussct_backend_available(backend); (backend)++)

#endif
