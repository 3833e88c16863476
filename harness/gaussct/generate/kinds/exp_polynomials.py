"""Polynomials of least relative error for 2^-r, in doubles and in fixed point."""

import argparse
from collections.abc import Sequence

import mpmath

from gaussct.errors import GaussctError
from gaussct.generate.exact import Real
from gaussct.generate.minimax import WORKING_BITS, minimax, worst_error
from gaussct.generate.source import hex_words, initializer

SHIPPED = {"samplers/src/generated/exp_polynomials.h": ""}

DEGREES = range(2, 15)
SCALE_BITS = 63

# Zhao, Steinfeld and Sakzad's fit to exp(-r), constant term first. Falcon's outputs depend on these
# very bits, so they are taken as given and only their error is computed.
FACCT_Q63 = (
    0x8000000000000000,
    0x7FFFFFFFFFFF4800,
    0x400000000002B400,
    0x155555555581FF00,
    0x0555555555070F00,
    0x011111110E066FD0,
    0x002D82D8305B0FEA,
    0x000680681CF796E3,
    0x0000D00CF58F6F84,
    0x0000171D939DE045,
    0x0000024FDCBF140A,
    0x00000036548CFC06,
    0x00000004741183A3,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--degree", type=int, default=10, help="default: %(default)s")


def render(args: argparse.Namespace) -> str:
    if args.degree not in DEGREES:
        raise GaussctError(f"degree {args.degree} is outside {DEGREES[0]} to {DEGREES[-1]}")
    with mpmath.workprec(WORKING_BITS):
        zero, half, one = mpmath.mpf(0), mpmath.mpf(0.5), mpmath.mpf(1)
        doubles = [float(c) for c in minimax(_exp2_neg, -half, half, args.degree)]
        unscaled = minimax(_exp2_neg, zero, one, args.degree)
        fixed = [int(mpmath.nint(mpmath.ldexp(abs(c), SCALE_BITS))) for c in unscaled]
        double_error = worst_error(doubles, _exp2_neg, -half, half)
        fixed_error = worst_error(_alternating(fixed), _exp2_neg, zero, one)
        facct_error = worst_error(_alternating(FACCT_Q63), _exp_neg, zero, +mpmath.ln2)
    in_four_lanes = [c.hex() for c in doubles for _ in range(4)]
    return f"""\
// Coefficients run from the constant term up. Errors are relative, and leave out the rounding of
// the evaluation. Fixed-point coefficients are magnitudes scaled by 2^63; their signs alternate.
#ifndef GAUSSCT_GENERATED_EXP_POLYNOMIALS_H
#define GAUSSCT_GENERATED_EXP_POLYNOMIALS_H

#include <stdint.h>

#define EXP2_DEGREE {args.degree}
#define FACCT_DEGREE {len(FACCT_Q63) - 1}

// 2^-r on [-1/2, 1/2], within {_power(double_error)}.
static const double exp2_coefficients[] = {initializer([c.hex() for c in doubles], per_line=3)};

// The same, in all four lanes of a vector.
_Alignas(32) static const double exp2_coefficients_x4[] = {initializer(in_four_lanes)};

// 2^-r on [0, 1], within {_power(fixed_error)}.
static const uint64_t exp2_coefficients_q63[] = {initializer(hex_words(fixed))};

// FACCT's exp(-r) on [0, ln 2], within {_power(facct_error)}.
static const uint64_t facct_coefficients_q63[] = {initializer(hex_words(FACCT_Q63))};

#endif
"""


def _exp2_neg(r: Real) -> Real:
    return mpmath.mpf(2) ** -r


def _exp_neg(r: Real) -> Real:
    return mpmath.exp(-r)


def _alternating(magnitudes: Sequence[int]) -> list[Real]:
    return [(-1) ** i * mpmath.ldexp(c, -SCALE_BITS) for i, c in enumerate(magnitudes)]


def _power(error: Real) -> str:
    return f"2^{float(mpmath.log(error, 2)):.2f}"
