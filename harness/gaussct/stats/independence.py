"""Likelihood-ratio (G) tests of independence, on many tables that share their columns.

G is twice the number of observations times the mutual information in nats, so it gives the size
of a dependence too. Its far tail stays close to χ² at counts where Pearson's statistic does not.
"""

import functools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]

_LEAST_TOTAL = 20
_LEAST_PER_COLUMN = 4
_MOST_EXCESS = 0.2
"""No Poisson count has a mean deviance above 1.2."""
_SPARE_DEGREES = 2
"""Counts move in steps. With these, the tail of a two-by-two table is above Chernoff's bound."""


@dataclass(frozen=True)
class GTests:
    """One entry for each table. A table with one row or one column has no degrees of freedom."""

    statistic: Floats
    degrees: Indices
    observations: int
    columns: int

    @functools.cached_property
    def p_values(self) -> Floats:
        return np.asarray(special.chdtrc(self.degrees + _SPARE_DEGREES, self.statistic))

    @property
    def strength(self) -> Floats:
        """About −ln p, and finite where p underflows."""
        degrees = self.degrees + _SPARE_DEGREES
        ratio = np.maximum(self.statistic / degrees, 1)
        return np.asarray(degrees * (ratio - 1 - np.log(ratio)) / 2)

    @property
    def bits(self) -> Floats:
        """The mutual information, less what chance alone gives."""
        return np.maximum(self.statistic - self.degrees, 0) / _per_bit(self.observations)


def g_tests(stacked: Floats, starts: Indices) -> GTests:
    """Tests the tables whose rows begin at `starts`. All must have the same column totals.

    Rare rows and columns are pooled, which depends on the margins alone.
    """
    first_end = starts[1] if len(starts) > 1 else len(stacked)
    table, columns = _pool_columns(stacked, stacked[:first_end].sum(axis=0))
    observations = int(columns.sum())
    if len(columns) < 2:
        return GTests(np.zeros(len(starts)), np.zeros(len(starts), np.int64), observations, 1)
    rows, owners = _pool_rows(table, starts)
    expected = np.outer(rows.sum(axis=1), columns / observations)
    deviance = 2 * special.xlogy(rows, rows / expected).sum(axis=1)
    excess = np.minimum(1 / (4 * expected), _MOST_EXCESS).sum(axis=1)

    def total(values: Floats | None) -> Floats:
        return np.bincount(owners, values, len(starts)).astype(np.float64)

    degrees = ((total(None) - 1) * (len(columns) - 1)).astype(np.int64)
    inflation = 1 + total(excess) / np.maximum(degrees, 1)  # after Williams (1976)
    statistic = np.where(degrees > 0, np.maximum(total(deviance), 0) / inflation, 0)
    return GTests(statistic, degrees, observations, len(columns))


def without_rare_rows(stacked: Floats, totals: Floats, starts: Indices) -> tuple[Floats, Indices]:
    """Pools ahead the rows that any test would pool, for rows that many tests share."""
    rare = totals < _LEAST_TOTAL
    owners = np.searchsorted(starts, np.arange(len(stacked)), side="right") - 1
    pooled = np.zeros((len(starts), *stacked.shape[1:]))
    seen = np.flatnonzero(rare & (totals > 0))
    tables, firsts = np.unique(owners[seen], return_index=True)
    pooled[tables] = np.add.reduceat(stacked[seen], firsts)
    kept_before = np.searchsorted(np.flatnonzero(~rare), starts)
    return np.insert(stacked[~rare], kept_before, pooled, axis=0), kept_before + np.arange(
        len(starts)
    )


def visible_bits(degrees: int, observations: int, level: float, power: float = 0.9) -> float:
    """The mutual information that one such test finds with this probability."""
    threshold = special.chdtri(degrees + _SPARE_DEGREES, level)
    return float(special.chndtrinc(threshold, degrees, 1 - power)) / _per_bit(observations)


def most_dependent_row(table: Floats) -> int:
    """The row whose counts are least like the column totals."""
    expected = np.outer(table.sum(axis=1), table.sum(axis=0) / table.sum())
    ratio = np.divide(table, expected, out=np.ones_like(table), where=expected > 0)
    return int(special.xlogy(table, ratio).sum(axis=1).argmax())


def _per_bit(observations: int) -> float:
    return 2 * max(observations, 1) * math.log(2)


def _pool_columns(table: Floats, totals: Floats) -> tuple[Floats, Floats]:
    common = totals >= _LEAST_TOTAL
    rare_total = totals[~common].sum()
    if rare_total == 0:
        return table[:, common], totals[common]
    pooled = np.column_stack((table[:, common], table[:, ~common].sum(axis=1)))
    return pooled, np.append(totals[common], rare_total)


def _pool_rows(table: Floats, starts: Indices) -> tuple[Floats, Indices]:
    """The rows to test, and the table that each belongs to."""
    rare = table.sum(axis=1) < max(_LEAST_TOTAL, _LEAST_PER_COLUMN * table.shape[1])
    pooled = np.add.reduceat(table * rare[:, None], starts)
    used = np.flatnonzero(pooled.any(axis=1))
    owners = np.searchsorted(starts, np.flatnonzero(~rare), side="right") - 1
    return np.concatenate((table[~rare], pooled[used])), np.concatenate((owners, used))
