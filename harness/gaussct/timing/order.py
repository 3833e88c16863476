"""Whether classes came in random order, from how often the class changed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gaussct.timing.model import Block

_SAMPLED = 4096
_DEVIATIONS = 6

NOT_INTERLEAVED = (
    "The classes were not interleaved, so a drift of the machine can pass for a leak or hide one. "
    "Measure them in random order."
)
_PATTERNED = (
    "The classes alternate in a pattern, so a periodic disturbance can pass for a leak. "
    "The false-alarm rate holds only for a random order."
)


@dataclass
class Order:
    changes: int = 0
    expected: float = 0.0
    """In a random order of the same classes."""

    @classmethod
    def of(cls, blocks: Iterable[Block]) -> "Order":
        order = cls()
        for block in blocks:
            order.add(block.cells, sampled=len(block))
        return order

    def add(self, cells: NDArray[np.integer], sampled: int = _SAMPLED) -> None:
        """Counts the changes among the first `sampled`, against the classes of all."""
        head = cells[:sampled]
        shares = np.bincount(cells) / len(cells)
        self.changes += int(np.count_nonzero(head[1:] != head[:-1]))
        self.expected += (len(head) - 1) * (1 - float(shares @ shares))

    @property
    def _slack(self) -> float:
        return _DEVIATIONS * math.sqrt(self.expected) + self.expected / 20

    @property
    def interleaved(self) -> bool:
        return self.changes >= max(self.expected - self._slack, self.expected / 4)

    @property
    def shuffled(self) -> bool:
        return self.interleaved and self.changes <= self.expected + self._slack

    @property
    def warning(self) -> str | None:
        return None if self.shuffled else _PATTERNED if self.interleaved else NOT_INTERLEAVED
