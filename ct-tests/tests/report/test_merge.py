import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gaussct import GaussctError, exit_code, merge, write_report
from gaussct.report.model import Conditions, Disclosure, Shard
from reports import report, row

SEEDED = settings(derandomize=True, max_examples=100, deadline=None, database=None)
VERDICTS = st.lists(st.sampled_from(["pass", "fail", "inconclusive", "not-run"]), max_size=12)


def split(rows, total):
    return [
        report(*rows[k::total], shard=Shard(index=k + 1, total=total, plan="p", rows=len(rows)))
        for k in range(total)
    ]


@SEEDED
@given(VERDICTS, st.integers(1, 5), st.randoms(use_true_random=False))
def test_shards_in_any_order_merge_to_the_whole(verdicts, total, random):
    rows = [row(f"t{n:02}", verdict=verdict) for n, verdict in enumerate(verdicts)]
    shards = split(rows, total)
    random.shuffle(shards)
    merged, whole = merge(shards), report(*rows)
    assert (merged.results, exit_code(merged)) == (whole.results, exit_code(whole))


@SEEDED
@given(st.integers(2, 5), st.lists(st.integers(0, 4), min_size=1, max_size=6))
def test_only_a_full_set_of_shards_is_merged(total, picks):
    shards = split([row(f"t{n}") for n in range(7)], total)
    chosen = [shards[pick % total] for pick in picks]
    if sorted(pick % total for pick in picks) == list(range(total)):
        assert len(merge(chosen).results) == 7
    else:
        with pytest.raises(GaussctError, match=r"doubled|missing shard"):
            merge(chosen)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"shard": Shard(index=2, total=2, plan="q", rows=2)}, "other targets"),
        ({"shard": Shard(index=2, total=3, plan="p", rows=2)}, "different number of shards"),
        ({"conditions": Conditions(settings=("--seed=2",))}, "other settings"),
        ({"allow_missing": ("jasmin",)}, "another --allow-missing"),
        ({"shard": None}, "not a shard"),
        ({"results": ()}, "hold 1 results, but their audit has 2"),
    ],
)
def test_a_mismatched_shard_is_refused(change, message):
    first, second = split([row("a"), row("b")], 2)
    with pytest.raises(GaussctError, match=message):
        merge([first, replace(second, **change)])


def test_separate_audits_merge_unless_they_overlap(tmp_path):
    for name in "ab":
        write_report(report(row(name)), tmp_path / name)
    assert [result.target for result in merge([tmp_path]).results] == ["a", "b"]
    with pytest.raises(GaussctError, match="a, cc -O2, taint is doubled"):
        merge([tmp_path, tmp_path / "a" / "report.json"])


def test_a_disclosure_tested_in_another_shard_counts_as_tested():
    seen = row(disclosures=(Disclosure(name="accept"), Disclosure(name="other")))
    tested = row(check="disclosure", disclosures=(Disclosure(name="accept", tested=True),))
    shards = split([seen, tested], 2)
    assert [d.tested for d in shards[0].results[0].disclosures] == [False, False]
    assert [d.tested for d in merge(shards).results[1].disclosures] == [True, False]
