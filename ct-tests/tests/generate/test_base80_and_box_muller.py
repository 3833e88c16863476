import math
import re

import mpmath
import pytest

from gaussct.errors import GaussctError
from gaussct.generate import registry


def array(text, name):
    body = re.search(rf"{name}\[\w+\] = \{{(.*?)\}}", text, re.DOTALL)[1]
    return [item.strip() for item in body.split(",")]


def rows(text):
    pairs = zip(array(text, "base80_high"), array(text, "base80_low"), strict=True)
    return [int(high, 16) << 64 | int(low, 16) for high, low in pairs]


def test_the_unit_table_is_suns_table_5_but_for_its_first_entry():
    table = rows(registry.generate("base80", "--sigma 1"))
    assert len(table) == 10
    assert table[0] == 519416855270223991024635 - 1
    assert table[-2:] == [1776829, 132]


@pytest.mark.parametrize("sigma", [1, 9 / 8, 10 / 8, 11 / 8])
def test_each_table_of_the_generic_sampler_meets_its_renyi_bound(sigma):
    edges = [1 << 80, *rows(registry.generate("base80", f"--sigma {sigma}")), 0]
    with mpmath.workprec(300):
        weights = [mpmath.exp(-mpmath.mpf(x * x) / (2 * sigma**2)) for x in range(30)]
        ideal = [weight / sum(weights) for weight in weights]
        real = [mpmath.ldexp(edges[x] - edges[x + 1], -80) for x in range(len(edges) - 1)]
        total = sum(p**509 / q**508 for p, q in zip(real, ideal, strict=False))
        excess_log2 = float(mpmath.log(mpmath.root(total, 508) - 1, 2))
    assert excess_log2 < -80
    assert sigma != 1 or excess_log2 == pytest.approx(-80.44, abs=0.01)


def test_limbs_spell_the_rows():
    text = registry.generate("base80", "--sigma 1.5 --limbs")
    words = [int(item, 16) ^ 0x80008000 for item in array(text, "base80_limbs")]
    assert all(word >> 16 == word & 0xFFFF for word in words)
    spelt = [
        sum((word & 0xFFFF) << (16 * i) for i, word in enumerate(words[start : start + 5]))
        for start in range(0, len(words), 5)
    ]
    assert spelt == rows(text)


@pytest.mark.parametrize("precision", [20, 40])
def test_the_logarithm_meets_the_precision_asked_for_and_little_more(precision):
    text = registry.generate("box-muller", f"--precision {precision}")
    series = [float.fromhex(item) for item in array(text, "log_series")]
    points = [-0.2928 + 0.007 * i for i in range(102)]
    errors = [
        abs(w * sum(c * w**i for i, c in enumerate(series)) / (-2 * math.log1p(w)) - 1)
        for w in points
    ]
    assert -precision - 4 < math.log2(max(errors)) < -precision


@pytest.mark.parametrize(
    ("kind", "arguments", "message"),
    [("base80", "--sigma 100", "too wide"), ("box-muller", "--precision 53", "outside 16 to 52")],
)
def test_impossible_requests_are_refused(kind, arguments, message):
    with pytest.raises(GaussctError, match=message):
        registry.generate(kind, arguments)
