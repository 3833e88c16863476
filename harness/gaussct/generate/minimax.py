"""Polynomials of least relative error, by Remez's exchange."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import mpmath

from gaussct.generate.exact import Real

Function = Callable[[Real], Real]

WORKING_BITS = 256
_EXCHANGES = 3  # each one squares the distance from the optimum
_GRID_POINTS = 400


def relative_error(coefficients: Sequence[Real], function: Function, x: Real) -> Real:
    """The signed relative error at `x`. Coefficients run from the constant term up."""
    value = mpmath.mpf(0)
    for coefficient in reversed(coefficients):
        value = value * x + coefficient
    return value / function(x) - 1


def _extrema(coefficients: Sequence[Real], function: Function, low: Real, high: Real) -> list[Real]:
    """Both ends, and each turning point of the error, placed by a parabola through a grid."""
    grid = mpmath.linspace(low, high, _GRID_POINTS)
    errors = [relative_error(coefficients, function, x) for x in grid]
    slopes = [after - before for before, after in pairwise(errors)]
    step = grid[1] - grid[0]
    turns = [
        x + step * (left + right) / (2 * (left - right))
        for x, (left, right) in zip(grid[1:], pairwise(slopes), strict=False)
        if left * right < 0
    ]
    return [low, *turns, high]


def worst_error(coefficients: Sequence[Real], function: Function, low: Real, high: Real) -> Real:
    """The largest relative error on [low, high], in exact arithmetic."""
    points = _extrema(coefficients, function, low, high)
    return max(abs(relative_error(coefficients, function, x)) for x in points)


def minimax(function: Function, low: Real, high: Real, degree: int) -> list[Real]:
    """Fit a smooth function that has no zero on [low, high]. Call it at `WORKING_BITS`."""
    middle, radius = (low + high) / 2, (high - low) / 2
    points = [
        middle - radius * mpmath.cospi(mpmath.mpf(i) / (degree + 1)) for i in range(degree + 2)
    ]
    coefficients: list[Real] = []
    for _ in range(_EXCHANGES):
        rows = [
            [*(x**power for power in range(degree + 1)), (-1) ** i * function(x)]
            for i, x in enumerate(points)
        ]
        *coefficients, _level = mpmath.lu_solve(rows, [function(x) for x in points])
        points = _extrema(coefficients, function, low, high)
    return coefficients
