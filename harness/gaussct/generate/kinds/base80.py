"""An 80-bit half-Gaussian table: the base of Sun et al.'s generic sampler and of FACCT."""

import argparse

from gaussct.errors import GaussctError
from gaussct.generate import cdt, options
from gaussct.generate.probabilities import Law, rounded_down
from gaussct.generate.source import hex_words, initializer, word

PRECISION = 80
MAX_ROWS = 255

SHIPPED = {
    "samplers/src/generated/base80_unit.h": "--sigma 1 --name base80_unit",
    "samplers/src/generated/base80_binary.h": "--sigma '1/sqrt(2*ln(2))' --name base80_binary",
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_sigma(parser)
    options.add_name(parser, "base80")


def render(args: argparse.Namespace) -> str:
    entries = cdt.reverse_table(rounded_down(args.sigma, PRECISION, Law.HALF)).entries
    if len(entries) > MAX_ROWS:
        raise GaussctError(f"σ = {args.sigma} is too wide for a base table: use `generate cdt`")
    macro = args.name.upper()
    low = initializer(hex_words(word(entry, 0) for entry in entries))
    high = initializer([f"0x{word(entry, 1):04x}" for entry in entries], per_line=10)
    return f"""\
// Row i is high[i] * 2^64 + low[i] = 2^80 * P(x > i), for x on 0..{len(entries)}.
#ifndef GAUSSCT_GENERATED_{macro}_H
#define GAUSSCT_GENERATED_{macro}_H

#include <stdint.h>

#define {macro}_ROWS {len(entries)}

static const uint64_t {args.name}_low[{macro}_ROWS] = {low};

static const uint16_t {args.name}_high[{macro}_ROWS] = {high};

#endif
"""
