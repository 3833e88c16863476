"""The smallest half-Gaussian table that meets a bound on its Rényi divergence.

This is how Howe et al. size SamplerZ's base table. A scheme of λ bits that draws Q samples needs
order 2λ + 1 and R − 1 <= 1/(4Q).
"""

import argparse

from gaussct.errors import GaussctError
from gaussct.generate import cdt, options, renyi
from gaussct.generate.source import hex_words, initializer

LIMB_BITS = 63  # so that the difference of two limbs has a sign
LANES = 4

SHIPPED = {
    "samplers/src/generated/base72_table.h": (
        "--sigma 1.8205 --order 509 --bound-log2=-77 --format rows --name base72"
    ),
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_sigma(parser)
    parser.add_argument("--order", type=int, required=True, help="the divergence's order")
    parser.add_argument(
        "--bound-log2", type=float, required=True, metavar="B", help="require R - 1 <= 2^B"
    )
    parser.add_argument(
        "--precision", type=int, metavar="BITS", help="default: the fewest whole bytes that do"
    )
    parser.add_argument(
        "--format",
        choices=["c", "jasmin", "rows"],
        default="c",
        help="c: a gaussct_cdt_table (default); jasmin: the same layout; rows: plain C arrays",
    )
    options.add_name(parser, "base_table")


def render(args: argparse.Namespace) -> str:
    found = renyi.derive(args.sigma, args.order, args.bound_log2, args.precision)
    table = found.table
    emit = {"c": cdt.c_definition, "jasmin": cdt.jasmin_definition, "rows": _rows}[args.format]
    return (
        f"// The half-Gaussian on 0..{len(table.entries)}, to {table.precision} bits:"
        f" R_{args.order} - 1 = 2^{found.divergence_log2:.2f}.\n{emit(table, args.name)}"
    )


def _rows(table: cdt.Cdt, name: str) -> str:
    if table.precision > 2 * LIMB_BITS:
        raise GaussctError(f"--format rows holds 126 bits, and this table has {table.precision}")
    macro = name.upper()
    entries = [*table.entries, *[0] * (table.rows - len(table.entries))]
    high, low = zip(*(divmod(entry, 1 << LIMB_BITS) for entry in entries), strict=True)
    wide_rows = sum(1 for limb in high if limb)
    before = [divmod(entry - 1, 1 << LIMB_BITS) for entry in table.entries for _ in range(LANES)]
    before_high, before_low = zip(*before, strict=True)
    vectors = f"_Alignas(32) static const uint64_t {name}_before"
    return f"""\
// Row i is high[i] * 2^63 + low[i] = 2^{table.precision} * P(z > i). Zeros fill the last vector.
#ifndef GAUSSCT_GENERATED_{macro}_H
#define GAUSSCT_GENERATED_{macro}_H

#include <stdint.h>

#define {macro}_ROWS {len(table.entries)}
#define {macro}_PADDED_ROWS {table.rows}
// The rows from this one on are below 2^63.
#define {macro}_WIDE_ROWS {wide_rows}

static const uint64_t {name}_low[{macro}_PADDED_ROWS] = {initializer(hex_words(low))};

static const uint64_t {name}_high[{macro}_PADDED_ROWS] = {initializer(hex_words(high))};

// Each row less 1, in all four lanes of a vector.
{vectors}_low_x4[] = {initializer(hex_words(before_low))};

{vectors}_high_x4[] = {initializer(hex_words(before_high[: LANES * max(wide_rows, 1)]))};

#endif
"""
