"""The scores that are tested, and the histogram from which they are read.

All of it is fixed from a pilot sample without a look at the classes, which keeps the test exact.
"""

import math

import numpy as np
from numpy.typing import NDArray

from gaussct.stats.sequential import Floats, Sums
from gaussct.timing.model import Setup, Times

TIME, SPREAD, FIRST_THRESHOLD = 0, 1, 2
"""Columns: the clipped time, its distance from the median, and whether it is above each
threshold."""

_CAP_CYCLES = 250
_RUNG_CYCLES = 8
_TESTED_LEVELS = np.array([1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 98, 99]) / 100
_CROP_LEVELS = 1 - 0.5 ** (np.arange(1, 101) / 10)
_DRAWN_LEVELS = np.arange(64) / 64
_MAX_TABLE = 1 << 17


class Scores:
    """Times are in ticks. Bin k holds those above edge k − 1, up to edge k."""

    def __init__(self, pilot: Times, setup: Setup) -> None:
        ordered = np.sort(pilot).astype(np.float64)
        scale = setup.scale
        low, self.median, self.high = _quantiles(ordered, np.array([0.01, 0.5, 0.99]))
        self.cap = float(self.high + _CAP_CYCLES * scale.ticks_per_cycle)
        rung = max(scale.step_ticks, _RUNG_CYCLES * scale.ticks_per_cycle)
        # A coarse counter may read one tick apart on the same step.
        slack = 1.0 if scale.step_ticks > 3 and np.all(ordered % 1 == 0) else 0.0
        candidates = (
            _quantiles(ordered, _TESTED_LEVELS) + slack,
            self.median + slack + rung * 2.0 ** np.arange(14),
            self.high + slack + rung * 2.0 ** np.arange(5),
            low - rung * 2.0 ** np.arange(5),
        )
        self.thresholds = _thinned(np.concatenate(candidates), 0.6 * scale.step_ticks)
        self._window = max(scale.step_ticks, 2 * setup.criteria.tolerance * setup.ticks_per_unit)
        around = self.thresholds + np.array([[-1], [1]]) * (self._window + slack)
        crops = _quantiles(ordered, _CROP_LEVELS)
        drawn = _quantiles(ordered, _DRAWN_LEVELS)
        far = self.cap + rung * 2.0 ** np.arange(24)
        marks = np.array([self.median, self.cap])
        self.edges = np.unique(np.concatenate((self.thresholds, *around, crops, drawn, far, marks)))
        self.bins = len(self.edges) + 1
        self.crops = self.edges.searchsorted(crops)
        self._threshold_bins = self.edges.searchsorted(self.thresholds)
        self._window_bins = self.edges.searchsorted(around)
        self._median_bin, self._cap_bin = self.edges.searchsorted(marks)
        self._table = self._bin_table() if pilot.dtype.kind in "iu" else None
        self.scales = np.ones(FIRST_THRESHOLD + len(self.thresholds))
        self.scales[:FIRST_THRESHOLD] = max(np.minimum(ordered, self.cap).std(), rung / 16)

    def weights(self) -> Floats:
        """Each score's share of the false-alarm rate."""
        return np.array([0.4, 0.1, *[0.5 / len(self.thresholds)] * len(self.thresholds)])

    def histograms(self, times: Times, labelling: NDArray[np.integer], cells: int) -> Floats:
        """Shape (cells, 3, bins): the count, sum and sum of squares of time less the median."""
        index = np.multiply(labelling, self.bins, dtype=np.intp)
        index += self._bin_of(times)
        result = np.empty((cells, 3, self.bins))
        excess = times - self.median
        result[:, 0] = np.bincount(index, None, cells * self.bins).reshape(cells, -1)
        result[:, 1] = np.bincount(index, excess, cells * self.bins).reshape(cells, -1)
        excess *= excess
        result[:, 2] = np.bincount(index, excess, cells * self.bins).reshape(cells, -1)
        return result

    def sums(self, histograms: Floats) -> Sums:
        below = histograms[:, 0].cumsum(axis=1)
        count = below[:, -1:]
        above = count - below[:, self._threshold_bins]
        middle, end = self._median_bin + 1, self._cap_bin + 1
        clipped, height = count[:, 0] - below[:, end - 1], self.cap - self.median
        fast = histograms[:, 1, :middle].sum(axis=1)
        slow = histograms[:, 1, middle:end].sum(axis=1) + clipped * height
        squares = histograms[:, 2, :end].sum(axis=1) + clipped * height**2
        return Sums(
            count,
            np.column_stack((slow + fast, slow - fast, above)),
            np.column_stack((squares, squares, above)),
        )

    def slopes(self, counts: Floats) -> Floats:
        """The most by which each score's mean moves, under each row's histogram, when every time
        moves by one tick."""
        below = counts.cumsum(axis=1)
        near = below[:, self._window_bins[1]] - below[:, self._window_bins[0]]
        slopes = np.ones((len(counts), len(self.scales)))
        slopes[:, FIRST_THRESHOLD:] = near / np.maximum(below[:, -1:], 1) / (self._window or 1)
        return slopes

    def _bin_table(self) -> NDArray[np.intp]:
        """The bin of each whole time from 0 on, as far as is cheap."""
        size = min(int(4 * max(self.cap, 1)), _MAX_TABLE)
        ends = np.clip(np.floor(self.edges) + 1, 0, size).astype(np.intp)
        return np.repeat(np.arange(self.bins), np.diff(ends, prepend=0, append=size))

    def _bin_of(self, times: Times) -> NDArray[np.intp]:
        if self._table is None or times.dtype.kind == "f":
            return self.edges.searchsorted(times)
        found = self._table.take(times, mode="clip")
        outside = np.flatnonzero((times >= len(self._table)) | (times < 0))
        found[outside] = self.edges.searchsorted(times[outside])
        return found


def _quantiles(ordered: Floats, levels: Floats) -> Floats:
    return ordered[(levels * len(ordered)).astype(np.intp)]


def _thinned(values: Floats, gap: float) -> Floats:
    kept, last = [], -math.inf
    for value in np.sort(values).tolist():
        if value > last + gap:
            kept.append(last := value)
    return np.array(kept)
