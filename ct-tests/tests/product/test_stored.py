"""Files that a release wrote open whole. Add one for each new format, and never rewrite one."""

import json
import lzma

import msgspec
import pytest

import gaussct
from support import ROOT

STORED = ROOT / "ct-tests" / "tests" / "stored"


def holds(read, stored):
    """Whether all that was stored is still there; later releases may add keys."""
    if isinstance(stored, dict):
        return all(key in read and holds(read[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.name)
def test_nothing_is_lost(path):
    read = gaussct.read_benchmarks if path.name.startswith("bench") else gaussct.read_report
    assert holds(msgspec.to_builtins(read(path)), json.loads(path.read_text()))


def test_a_baseline_still_knows_its_findings():
    stored = (gaussct.read_report(STORED / name) for name in ("report-1.json", "baseline-1.json"))
    compared = gaussct.compare(*stored)
    assert [f.status for result in compared.results for f in result.findings] == ["known"] * 4


def test_raw_timings_give_their_result_again(tmp_path):
    path = tmp_path / "raw.timings"
    path.write_bytes(lzma.decompress((STORED / "raw-1.timings.xz").read_bytes()))
    (result,) = gaussct.judge_timings(path).results
    assert (result.verdict, result.metrics["measurements"]) == ("fail", 8662)
    assert result.metrics["shift"] == pytest.approx(-35.3, abs=0.1)
