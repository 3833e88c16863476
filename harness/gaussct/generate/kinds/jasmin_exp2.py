"""The fixed-point polynomial for 2^-r as a Jasmin global, for jasmin/common/exp2.jinc."""

import argparse

import mpmath

from gaussct.generate.minimax import WORKING_BITS, minimax
from gaussct.generate.source import hex_words, initializer

SHIPPED = {"jasmin/generated/exp2.jinc": ""}

DEGREE = 10
SCALE_BITS = 63


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no options: the polynomial is the C library's."""


def render(args: argparse.Namespace) -> str:
    with mpmath.workprec(WORKING_BITS):
        fit = minimax(lambda r: mpmath.mpf(2) ** -r, mpmath.mpf(0), mpmath.mpf(1), DEGREE)
        magnitudes = [int(mpmath.nint(mpmath.ldexp(abs(c), SCALE_BITS))) for c in fit]
    return f"""\
// 2^-r on [0, 1], from the constant term up: magnitudes scaled by 2^63, whose signs alternate.
param int EXP2_DEGREE = {DEGREE};

u64[EXP2_DEGREE + 1] EXP2_COEFFICIENTS_Q63 = {initializer(hex_words(magnitudes))};
"""
