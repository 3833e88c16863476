"""The running test of one series of times against one set of comparisons."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gaussct.stats.sequential import Floats, SequentialTest, Sums
from gaussct.stats.two_sample import Histogram
from gaussct.timing.model import Comparison, Times
from gaussct.timing.scores import Scores


class Tally:
    """Its memory does not grow. A row is a comparison, and a column a score."""

    def __init__(
        self, scores: Scores, cells: int, comparisons: Sequence[Comparison], alpha: float
    ) -> None:
        """`alpha` is each comparison's share of the false-alarm rate."""
        self.scores, self.comparisons = scores, comparisons
        self._members = np.zeros((2, len(comparisons), cells))
        for row, comparison in enumerate(comparisons):
            self._members[0, row, list(comparison.first_cells)] = 1
            self._members[1, row, list(comparison.second_cells)] = 1
        self._histograms = np.zeros((cells, 3, scores.bins))
        shares = np.array([comparison.share or np.nan for comparison in comparisons])
        self.test = SequentialTest(shares, scores.scales)
        self.log_thresholds = -np.log(alpha * scores.weights())
        self.margin = np.full(self.test.excess.shape, -np.inf)
        """By how much the log of the evidence is now over its threshold."""
        self.proven = np.zeros(self.margin.shape, bool)
        """Whether it ever was."""

    def add(self, times: Times, cells: NDArray[np.integer]) -> None:
        histograms = self.scores.histograms(times, cells, len(self._histograms))
        self._histograms += histograms
        sums = self.scores.sums(histograms)
        first, second = (Sums(*(members @ part for part in sums)) for members in self._members)
        self.test.add(first, second)
        self.margin = self.test.log_evidence() - self.log_thresholds
        self.proven |= self.margin >= 0

    def slopes(self) -> Floats:
        """Of each score's mean against a shift of one tick, with both classes weighed alike."""
        first, second = (self.scores.slopes(m @ self._histograms[:, 0]) for m in self._members)
        return (first + second) / 2

    def classes(self, row: int) -> tuple[Histogram, Histogram]:
        """Of times less the pilot's median."""
        first, second = np.tensordot(self._members[:, row], self._histograms, 1)
        return Histogram(*first), Histogram(*second)

    def whole(self) -> Histogram:
        return Histogram(*self._histograms.sum(axis=0))
