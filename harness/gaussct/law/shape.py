"""Tests of one histogram against its law."""

import numpy as np
from scipy import special

from gaussct.law.evidence import Test
from gaussct.law.gaussian import Floats
from gaussct.law.histogram import Histogram
from gaussct.stats import bounds

MOMENTS = ("mean", "variance", "skewness", "kurtosis")
TAILS = np.arange(2, 10.1, 0.25)
"""Distances from the centre, in units of σ, beyond which the mass is tested."""

_BANDS = ((0, np.inf), (0, 1), (1, 2), (2, 3), (3, np.inf))
_CHI_SQUARE_CELLS = (16, 128)
_LEAST_EXPECTED = 10


def shape_tests(histogram: Histogram, *, one_law: bool = True) -> list[Test]:
    """`one_law` is false for a pool of laws, where two of the tests would not be exact."""
    cells = histogram.standard()
    tests = [*moment_tests(cells), chi_square(histogram), tail(cells)]
    return [*tests, kolmogorov_smirnov(histogram), symmetry(cells)] if one_law else tests


def moment_tests(cells: Histogram) -> list[Test]:
    tests = []
    for kind, scores in zip(MOMENTS, cells.moment_scores(), strict=False):
        errors = cells.counts @ scores / np.sqrt(cells.samples)
        side = "high" if errors > 0 else "low"
        p = bounds.mean_score(cells.counts, cells.probabilities, scores)
        tests.append(Test(kind, p, f"the {kind} is {abs(errors):.1f} standard errors too {side}"))
    return tests


def chi_square(histogram: Histogram) -> Test:
    """Coarse cells see a smooth fault best, and fine cells a ragged one."""
    finest = max(int(histogram.samples / _LEAST_EXPECTED), 8)
    groupings = (histogram.by_quantile(min(n, finest)) for n in (*_CHI_SQUARE_CELLS, finest))
    views = list({len(view.counts): view for view in groupings}.values())
    ps = [bounds.chi_square(view.counts, view.probabilities) for view in views]
    view = views[int(np.argmin(ps))]
    statistic = bounds.deviance(view.counts, view.samples * view.probabilities).sum()
    detail = f"chi-square is {statistic:,.0f} on {len(view.counts):,} cells"
    return Test.best_of(len(views), "chi-square", min(ps), detail)


def kolmogorov_smirnov(histogram: Histogram) -> Test:
    gaps = np.cumsum(histogram.counts / histogram.samples - histogram.probabilities)
    at = int(np.argmax(np.abs(gaps)))
    p = bounds.kolmogorov_smirnov(float(gaps[at]), histogram.samples)
    detail = f"the CDF is off by {gaps[at]:+.3g} at {histogram.x[at]:+.2f}σ"
    return Test("kolmogorov-smirnov", p, detail)


def tail(cells: Histogram) -> Test:
    best = min(_tail_cut(cells), _tail_mass(cells), key=lambda test: test.p)
    return Test.best_of(2, best.kind, best.p, best.detail)


def _tail_cut(cells: Histogram) -> Test:
    """The chance that no sample lies further out than the furthest one seen."""
    distance = np.abs(cells.x)
    furthest = distance[cells.counts > 0].max()
    mass = min(cells.probabilities[distance > furthest + 1e-9].sum(), 1.0)
    detail = counted(0, f"lie beyond ±{furthest:.3g}σ", mass * cells.samples)
    return Test("tail", float(np.exp(special.xlog1py(cells.samples, -mass))), detail)


def _tail_mass(cells: Histogram) -> Test:
    regions = tail_regions(cells)
    hits, masses = regions @ cells.counts, regions @ cells.probabilities
    ps = bounds.binomial(hits, cells.samples, masses)
    worst = int(np.argmin(ps))
    side, step = divmod(worst, len(TAILS))
    where = ("beyond ±", "above +", "below −")[side]
    detail = counted(hits[worst], f"lie {where}{TAILS[step]:g}σ", masses[worst] * cells.samples)
    return Test.best_of(len(regions), "tail", ps[worst], detail)


def tail_regions(cells: Histogram) -> Floats:
    """A row of 0s and 1s for each of TAILS on both sides, then on the right, then on the left."""
    limits = TAILS[:, None] + 1e-9
    return np.vstack([x > limits for x in (np.abs(cells.x), cells.x, -cells.x)]).astype(np.float64)


def symmetry(cells: Histogram) -> Test:
    """Among the samples in each band of distances, the share that lies above the centre."""
    distance = np.abs(cells.x)
    bands = np.array([(low < distance) & (distance <= high) for low, high in _BANDS])
    upper = bands & (cells.x > 0)
    shares = upper @ cells.probabilities / np.maximum(bands @ cells.probabilities, 1e-300)
    hits, trials = upper @ cells.counts, bands @ cells.counts
    ps = bounds.binomial(hits, trials, shares)
    worst = int(np.argmin(ps))
    low, high = _BANDS[worst]
    band = f"over {low}σ" if high == np.inf else f"{low}σ to {high}σ"
    detail = counted(hits[worst], f"lie {band} above the centre", shares[worst] * trials[worst])
    detail += f" of the {trials[worst]:,.0f} at that distance"
    return Test.best_of(len(_BANDS), "symmetry", ps[worst], detail)


def counted(hits: float, what: str, expected: float) -> str:
    ideal = f"{expected:,.0f}" if expected >= 100 else f"{expected:.3g}"
    return f"{hits:,.0f} samples {what}, against an expected {ideal}"
