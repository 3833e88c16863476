"""The rectangles of a discrete Ziggurat (Buchmann et al., 2013)."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

import mpmath

from gaussct.errors import GaussctError
from gaussct.generate.exact import Exact, floor
from gaussct.generate.source import hex_words, initializer, word

HEIGHT_BITS = 106
ONE = 1 << HEIGHT_BITS
MIN_SIGMA, MAX_SIGMA = 1, 1 << 18
MAX_RECTANGLES = 1 << 24
_TAIL = 13
_SIZE_BITS = 40  # the size is a multiple of 2^-40 of an upper bound on it
_WORKING_BITS = 384


@dataclass(frozen=True, slots=True)
class Ziggurat:
    """Rectangle i, from 1, spans 0..x[i] and y[i]..y[i - 1]. Heights and size are scaled by ONE."""

    sigma: Exact
    size: int
    x: tuple[int, ...]
    y: tuple[int, ...]


def partition(sigma: Exact, rectangles: int) -> Ziggurat:
    """Bisects for the least size at which the rectangles reach the top of the curve.

    For some numbers of rectangles more than one then ends above it. The sampler rejects there.
    """
    if not MIN_SIGMA <= float(sigma) <= MAX_SIGMA:
        raise GaussctError(f"σ = {sigma} is outside {MIN_SIGMA} to {MAX_SIGMA}")
    if not 1 <= rectangles <= MAX_RECTANGLES:
        raise GaussctError(f"{rectangles} rectangles is outside 1 to {MAX_RECTANGLES}")
    with mpmath.workprec(_WORKING_BITS):
        end = floor(_TAIL * sigma.value())
    unit = ((end + 1) << (HEIGHT_BITS - _SIZE_BITS)) // rectangles + 1

    def reaches_top(units: int) -> bool:
        return any(y >= ONE for _, y in _stack(sigma, end, rectangles, units * unit))

    size = unit * bisect_left(range(1 << _SIZE_BITS), True, lo=1, key=reaches_top)
    x, y = zip(*reversed([(end, 0), *_stack(sigma, end, rectangles, size)]), strict=True)
    return Ziggurat(sigma, size, x, y)


def density(sigma: Exact, x: int, bits: int = HEIGHT_BITS) -> int:
    """Returns ρ(x)·2^bits, rounded down."""
    with mpmath.workprec(_WORKING_BITS):
        return int(mpmath.ldexp(mpmath.exp(-(x**2) / (2 * sigma.value() ** 2)), bits))


def _stack(sigma: Exact, x: int, rectangles: int, size: int) -> Iterator[tuple[int, int]]:
    """Yields, from the ground up, the height of each rectangle's top and the curve's x there."""
    deviation, y = float(sigma), 0
    for _ in range(rectangles):
        y += size // (x + 1)
        x = _last_under_curve(sigma, deviation, y) if y < ONE else 0
        yield x, y


def _last_under_curve(sigma: Exact, deviation: float, y: int) -> int:
    """Floats place the crossing to within 10^-8, which nearly always settles its floor."""
    logarithm = math.log(y / ONE) if 2 * y < ONE else math.log1p((y - ONE) / ONE)
    crossing = deviation * math.sqrt(-2 * logarithm)
    nearest = round(crossing)
    if abs(crossing - nearest) > 1e-6:
        return int(crossing)
    return nearest - (density(sigma, nearest) < y)


def c_definition(table: Ziggurat, name: str) -> str:
    """Returns the definition of a `gaussct_ziggurat_table`."""
    heights = hex_words(word(y, position) for y in table.y for position in range(2))
    rho_of_one = density(table.sigma, 1, bits=256)
    return f"""\
#include <gaussct_samplers.h>

static const uint32_t {name}_x[] = {initializer([str(x) for x in table.x], per_line=10)};

static const uint64_t {name}_y[] = {initializer(heights)};

const gaussct_ziggurat_table {name} = {{
    .version = 1,
    .rectangles = {len(table.x) - 1},
    .sigma = {float(table.sigma)!r},
    .rho_of_one = {{{", ".join(hex_words(word(rho_of_one, i) for i in range(4)))}}},
    .x = {name}_x,
    .y = {name}_y,
}};
"""
