"""The exact laws that generated Ziggurats and convolved Knuth-Yao samples follow."""

import mpmath
import numpy as np
import pytest

from gaussct.errors import GaussctError
from gaussct.generate import ziggurat
from gaussct.generate.exact import Exact
from gaussct.generate.knuth_yao.tree import Tree

TEN = Exact("10")


@pytest.fixture(autouse=True)
def precise():
    with mpmath.workprec(400):
        yield


def gaussian(sigma, z):
    """Right to 2^-2800 from σ = 10 on."""
    return mpmath.exp(-(z**2) / (2 * mpmath.mpf(sigma) ** 2)) / sigma / mpmath.sqrt(2 * mpmath.pi)


def ziggurat_law(table, *, published):
    """Returns P(z) for z >= 0, and the probability that a trial is accepted."""
    rectangles = len(table.x) - 1
    weights = [mpmath.mpf(0)] * (table.x[-1] + 1)
    curve = [ziggurat.density(table.sigma, x) for x in range(len(weights))]
    for i in range(1, rectangles + 1):
        span = table.y[i - 1] - table.y[i]
        for x in range(table.x[i] + 1):
            untested = published if x == 0 else x <= table.x[i - 1]
            under = span if untested else min(max(curve[x] - table.y[i], 0), span)
            weights[x] += mpmath.mpf(under) / (span * (table.x[i] + 1) * 2 * rectangles)
    accepted = 2 * sum(weights) - weights[0]
    return [weight / accepted for weight in weights], accepted


def log2_distance(law, sigma):
    gaps = [abs(p - gaussian(sigma, z)) for z, p in enumerate(law)]
    return float(mpmath.log(sum(gaps) - gaps[0] / 2, 2))


@pytest.mark.parametrize(
    ("rectangles", "top", "acceptance", "published_zero", "published_distance"),
    [(4, 1.019233, 0.6020, 0.040630, -10.4), (63, 1.004850, 0.9289, 0.040080, -12.4)],
)
def test_the_printed_ziggurat_is_biased_and_ours_is_not(
    rectangles, top, acceptance, published_zero, published_distance
):
    table = ziggurat.partition(TEN, rectangles)
    law, accepted = ziggurat_law(table, published=False)
    assert table.y[0] / ziggurat.ONE == pytest.approx(top, abs=1e-6)
    assert float(accepted) == pytest.approx(acceptance, abs=1e-4)
    assert log2_distance(law, 10) < -100

    law, _ = ziggurat_law(table, published=True)
    assert float(law[0]) == pytest.approx(published_zero, abs=1e-6)
    assert log2_distance(law, 10) == pytest.approx(published_distance, abs=0.05)


def test_four_rectangles():
    table = ziggurat.partition(TEN, 4)
    assert table.x == (0, 10, 16, 25, 130)
    assert table.size / ziggurat.ONE == pytest.approx(5.204741, abs=1e-6)


@pytest.mark.parametrize("rectangles", [1, 2, 8, 500])
def test_any_number_of_rectangles_is_exact(rectangles):
    law, _ = ziggurat_law(ziggurat.partition(TEN, rectangles), published=False)
    assert log2_distance(law, 10) < -98


@pytest.mark.parametrize(("sigma", "rectangles"), [("0.5", 4), ("1e6", 4), ("10", 0)])
def test_bad_ziggurats_are_refused(sigma, rectangles):
    with pytest.raises(GaussctError, match="is outside"):
        ziggurat.partition(Exact(sigma), rectangles)


def convolved_law(sigma):
    """The law of (x1 + 3·x2) + 11·(x3 + 3·x4) on 128-bit walks, as {z: probability}."""
    tree = Tree.of_gaussian(Exact(sigma), 128)
    counts = np.zeros(2 * tree.largest + 1, dtype=object)
    counts[tree.largest] = 2 * tree.open_nodes()[-1]
    for _, length, magnitude in tree.leaves():
        for sign in (1, -1):
            counts[tree.largest + sign * magnitude] += 1 << (128 - length)
    for factor in (3, 11):
        total = np.zeros((len(counts) - 1) * (factor + 1) + 1, dtype=object)
        for i, count in enumerate(counts):
            total[factor * i : factor * i + len(counts)] += count * counts
        counts = total
    middle = len(counts) // 2
    return {z - middle: mpmath.ldexp(count, -4 * 129) for z, count in enumerate(counts) if count}


def log2_divergence(law):
    return float(mpmath.log(sum(p * mpmath.log(p / gaussian(215, z)) for z, p in law.items()), 2))


def test_convolution_needs_the_exact_base_sigma():
    assert log2_divergence(convolved_law("215/sqrt(1220)")) < -128
    assert log2_divergence(convolved_law("6.15543")) == pytest.approx(-43, abs=0.5)
