"""Tests every view against every hidden quantity, with Bonferroni's correction over them all."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gaussct.checks.disclosure.driver import BINS
from gaussct.checks.disclosure.observations import ClassCounts, Experiment, Feature, Kind
from gaussct.stats.independence import Floats, GTests, g_tests, visible_bits

_FOLDS = np.abs(np.arange(BINS) - (BINS - 1) / 2).astype(np.int64) // 2
_COARSE_CUTS = (0.4, 0.8)


@dataclass(frozen=True)
class Contrast:
    """One hidden quantity, in some of an experiment's calls."""

    kind: Kind
    name: str
    given: str
    """What is fixed in these calls."""
    columns: tuple[str, ...]
    table: Floats
    """The rows of all views."""
    confounded: bool = False
    """It is of the output while σ or the centre varies, so a leak of those shows in it too."""


@dataclass(frozen=True)
class Tested:
    experiment: Experiment
    contrast: Contrast
    tests: GTests
    views: NDArray[np.int64]
    """The view behind each test."""


@dataclass(frozen=True)
class Leak:
    """A test that failed."""

    source: Tested
    view: int
    bits: float
    strength: float
    p_value: float


@dataclass(frozen=True)
class Analysis:
    tested: tuple[Tested, ...]
    alpha: float

    def of(self, kind: Kind | None) -> list[Tested]:
        return [t for t in self.tested if kind in (None, t.contrast.kind)]

    def count(self, kind: Kind | None = None) -> int:
        return sum(int(np.count_nonzero(t.tests.degrees)) for t in self.of(kind))

    @property
    def level(self) -> float:
        """Of one test."""
        return self.alpha / max(self.count(), 1)

    def least_p(self, kind: Kind | None = None) -> float:
        """Corrected for the number of all tests."""
        least = min((float(t.tests.p_values.min()) for t in self.of(kind)), default=1.0)
        return min(least * max(self.count(), 1), 1.0)

    def leaks(self) -> dict[Kind, list[Leak]]:
        """Strongest first."""
        level = self.level
        found = [leak for tested in self.tested for leak in _failures(tested, level)]
        if any(leak.source.contrast.kind in ("sigma", "center") for leak in found):
            found = [leak for leak in found if not leak.source.contrast.confounded]
        by_kind: dict[Kind, list[Leak]] = defaultdict(list)
        for leak in sorted(found, key=lambda leak: -leak.strength):
            by_kind[leak.source.contrast.kind].append(leak)
        return dict(by_kind)

    def visible_bits(self, kind: Kind) -> float | None:
        """The leak that the contrast with most calls would show even in its largest table.

        None if the quantity never varied.
        """
        varied = [t for t in self.of(kind) if len(np.flatnonzero(t.contrast.table.sum(0))) > 1]
        if not varied:
            return None
        best = max(varied, key=lambda t: (t.tests.observations, t.tests.degrees.max())).tests
        return visible_bits(max(int(best.degrees.max()), 1), best.observations, self.level)


def analyse(experiments: Sequence[Experiment], alpha: float) -> Analysis:
    return Analysis(tuple(t for experiment in experiments for t in _test(experiment)), alpha)


def _failures(tested: Tested, level: float) -> Iterator[Leak]:
    p_values = tested.tests.p_values
    failed = np.flatnonzero(p_values < level)
    if len(failed):
        bits, strength = tested.tests.bits, tested.tests.strength
        for n in failed:
            yield Leak(tested, int(tested.views[n]), bits[n], strength[n], p_values[n])


def _test(experiment: Experiment) -> Iterator[Tested]:
    """Counts are also tested in three coarse rows, which is where a shift of the mean shows."""
    totals = experiment.totals
    cuts, coarse_starts, views = [], [], list(range(len(experiment.views)))
    for index, view in enumerate(experiment.views):
        rows = experiment.rows(index)
        if view.step and np.count_nonzero(totals[rows]) > len(_COARSE_CUTS) + 1:
            coarse_starts.append(len(totals) + len(cuts))
            edges = rows.start + _quantile_edges(totals[rows], _COARSE_CUTS)
            cuts += itertools.pairwise(edges.tolist())
            views.append(index)
    starts = np.array([*experiment.starts, *coarse_starts], np.int64)
    lows, highs = np.array(cuts, np.int64).reshape(-1, 2).T
    for contrast in _contrasts(experiment):
        running = np.cumsum(np.pad(contrast.table, ((1, 0), (0, 0))), axis=0)
        stacked = np.concatenate((contrast.table, running[highs] - running[lows]))
        yield Tested(experiment, contrast, g_tests(stacked, starts), np.array(views))


def _quantile_edges(totals: NDArray[np.int64] | Floats, cuts: Sequence[float]) -> NDArray[np.int64]:
    """The bounds of groups of neighbouring bins, cut as near to these quantiles as may be."""
    below = np.cumsum(totals) / totals.sum()
    inner = [np.abs(below - cut).argmin() + 1 for cut in cuts]
    return np.unique([0, *inner, len(totals)])


def _contrasts(experiment: Experiment) -> Iterator[Contrast]:
    for kind in experiment.classes[0].levels:
        yield from _between(experiment, kind)
    for counted in experiment.classes:
        given = _join(experiment.label, *counted.levels.values())
        for index, feature in enumerate(counted.features):
            if feature.kind == "output" and not experiment.tests_output:
                continue
            table = counted.counts[:, index].astype(np.float64)
            confounded = feature.kind == "output" and bool(counted.drawn - {"secret"})
            for name, columns, merged in _mergers(feature, table):
                yield Contrast(feature.kind, name, given, columns, merged, confounded)


def _between(experiment: Experiment, kind: Kind) -> Iterator[Contrast]:
    """Compares the classes that differ in this input alone: all, and the two largest."""
    groups: dict[str, list[ClassCounts]] = defaultdict(list)
    for counted in experiment.classes:
        others = (level for other, level in counted.levels.items() if other != kind)
        groups[_join(experiment.label, *others)].append(counted)
    name = {"sigma": "σ", "center": "the centre", "secret": "the secret bytes"}[kind]
    for given, group in groups.items():
        table = np.column_stack([c.counts[:, 0].sum(axis=1) for c in group]).astype(np.float64)
        largest = np.argsort(-table.sum(axis=0), kind="stable")
        for size in sorted({2, len(group)} if len(group) > 1 else ()):
            columns = tuple(group[n].levels[kind] for n in largest[:size])
            yield Contrast(kind, name, given, columns, table[:, largest[:size]])


def _mergers(feature: Feature, table: Floats) -> Iterator[tuple[str, tuple[str, ...], Floats]]:
    """The feature in all its bins, and in fewer."""
    yield feature.name, tuple(_bin_label(feature, n, n + 1) for n in range(BINS)), table
    totals = table.sum(axis=0)
    if feature.shape == "labels" or np.count_nonzero(totals) <= 2:
        return
    edges = _quantile_edges(totals, (0.5,))
    halves = tuple(_bin_label(feature, *ends) for ends in itertools.pairwise(edges.tolist()))
    yield feature.name, halves, np.add.reduceat(table, edges[:-1], axis=1)
    if feature.shape == "mirrored":
        folds = np.unique(_FOLDS)
        labels = tuple(f"{2 * n * feature.width:.3g} or more" for n in folds)
        middle = feature.low + feature.width * BINS / 2
        name = f"the distance of {feature.name} from {middle:.3g}"
        yield name, labels, table @ (_FOLDS[:, None] == folds)


def _bin_label(feature: Feature, first: int, end: int) -> str:
    low, high = (feature.low + n * feature.width for n in (first, end))
    if feature.width == 1 and end == first + 1:
        return f"{'≥ ' if end == BINS else '' if first else '≤ '}{(low + high) / 2:.6g}"
    if first == 0:
        return f"below {high:.4g}"
    return f"from {low:.4g}" if end == BINS else f"{low:.4g} to {high:.4g}"


def _join(*parts: str) -> str:
    return ", ".join(part for part in parts if part)
