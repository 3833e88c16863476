"""Falcon's polynomial for exp(-r) as a Jasmin global."""

import argparse

from gaussct.generate.kinds.exp_polynomials import FACCT_Q63
from gaussct.generate.source import hex_words, initializer

SHIPPED = {"jasmin/generated/facct.jinc": ""}


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no options: Falcon's outputs depend on these very bits."""


def render(args: argparse.Namespace) -> str:
    return f"""\
// exp(-r) on [0, ln 2], from the constant term up: magnitudes scaled by 2^63, of alternating sign.
param int FACCT_DEGREE = {len(FACCT_Q63) - 1};

u64[FACCT_DEGREE + 1] FACCT_COEFFICIENTS_Q63 = {initializer(hex_words(FACCT_Q63))};
"""
