"""Omnibus tests of vectors that should hold independent standard normals.

Both have only an asymptotic law, whose far tail is too light. So single terms are capped, the
statistic is deflated by a margin that shrinks with the number of rows, and the p-value is
Chernoff's bound. Simulation, not proof, shows that this is enough.
"""

import math

import numpy as np
from numpy.typing import NDArray
from scipy import special

from gaussct.stats.bounds import Floats, chi_square_tail

MIN_ROWS = 100

_GROUP = 128
_CLIPPED_PER_COLUMN = 0.05
_MAX_SQUARE = 16.0


def doornik_hansen(rows: Floats) -> tuple[float, float]:
    """The statistic, whose mean is twice the number of columns, and its p-value.

    Columns are whitened in groups that are small beside the number of rows.
    """
    n, width = rows.shape
    groups = np.array_split(rows, math.ceil(width / min(_GROUP, n // 4)), axis=1)
    white = np.hstack([_whitened(group) for group in groups])
    limit = -special.ndtri(_CLIPPED_PER_COLUMN / (2 * n))
    white = np.clip(white, -limit, limit)
    white -= white.mean(axis=0)
    squares = white * white
    variance = np.maximum(squares.mean(axis=0), 1e-30)
    skewness = (squares * white).mean(axis=0) / variance**1.5
    kurtosis = (squares * squares).mean(axis=0) / variance**2
    scores = _skewness_score(skewness, n), _kurtosis_score(skewness, kurtosis, n)
    statistic = float(np.square(scores).sum())
    return statistic, chi_square_tail(statistic / _margin(n), 2 * width)


def diagonal_labels(width: int) -> NDArray[np.int64]:
    """Numbers from 1 the diagonals above the main one, in each of the matrix's 2×2 blocks (in the
    whole of it, if `width` is odd). All other entries get 0."""
    size = width if width % 2 else width // 2
    block, place = np.divmod(np.arange(width), size)
    labels = np.add.outer(block, block) * 2 * size + size + place - place[:, None]
    return np.asarray(np.triu(labels, 1), np.int64)


def diagonal_squares(scores: Floats, rows: int) -> float:
    """The p-value of the sum of squares of standardised sums along diagonals."""
    statistic = float(np.minimum(scores**2, _MAX_SQUARE).sum())
    return chi_square_tail(statistic / _margin(rows), len(scores))


def _margin(rows: int) -> float:
    return 1 + 3 / math.sqrt(rows)


def _whitened(rows: Floats) -> Floats:
    standard = (rows - rows.mean(axis=0)) / np.maximum(rows.std(axis=0), 1e-30)
    values, vectors = np.linalg.eigh(standard.T @ standard / len(rows))
    return np.asarray(standard @ (vectors / np.sqrt(np.maximum(values, 1e-12)) @ vectors.T))


def _skewness_score(skewness: Floats, n: int) -> Floats:
    """D'Agostino's transformation to a standard normal."""
    beta = 3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    omega2 = math.sqrt(2 * (beta - 1)) - 1
    y = skewness * math.sqrt((omega2 - 1) * (n + 1) * (n + 3) / (12 * (n - 2)))
    return np.asarray(np.arcsinh(y) / math.sqrt(math.log(omega2) / 2))


def _kurtosis_score(skewness: Floats, kurtosis: Floats, n: int) -> Floats:
    """Given the skewness, the kurtosis is near a gamma law; Wilson and Hilferty's cube root."""
    delta = (n - 3) * (n + 1) * (n * n + 15 * n - 4)
    common = (n + 5) * (n + 7) / (6 * delta)
    shape = common * ((n - 2) * (n * n + 27 * n - 70) + skewness**2 * (n - 7) * (n * n + 2 * n - 5))
    chi = (kurtosis - 1 - skewness**2) * common * (n**3 + 37 * n * n + 11 * n - 313)
    return np.asarray((np.cbrt(chi / (2 * shape)) - 1 + 1 / (9 * shape)) * np.sqrt(9 * shape))
