/* Samplers exactly as their papers print them. Each one leaks or is biased, as its comment says.
 * They are here for comparison, for compatibility and as known faults for the audit to catch.
 * gaussct_samplers.h has the repaired form of each. */
#ifndef GAUSSCT_PUBLISHED_H
#define GAUSSCT_PUBLISHED_H

#include "gaussct_samplers.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#if __has_include("parts/samplerz_published.h")
#include "parts/samplerz_published.h"
#endif
#if __has_include("parts/generic_published.h")
#include "parts/generic_published.h"
#endif
#if __has_include("parts/tables_published.h")
#include "parts/tables_published.h"
#endif
#if __has_include("parts/jasmin_published.h")
#include "parts/jasmin_published.h"
#endif

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
