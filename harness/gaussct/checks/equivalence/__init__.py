"""`equivalence`: do all builds of a target, and its twin, agree on the same coins?"""

import contextlib
from dataclasses import dataclass

from gaussct.build.builder import build_target
from gaussct.checks.equivalence.builds import Census, common_appetite, take_census
from gaussct.checks.equivalence.fingerprint import fingerprint
from gaussct.checks.equivalence.inputs import Appetite, Coverage
from gaussct.checks.equivalence.mismatch import Mismatch, Side, compare
from gaussct.checks.job import Job
from gaussct.errors import GaussctError, TargetError
from gaussct.report.model import Cell, Finding, Outcome, Table, Verdict
from gaussct.target.load import load_target
from gaussct.target.model import Target

_OPAQUE_SHARE = 0.4
_SHOWN_BYTES = 48
_TABLE_BYTES = 4096
_SHOWN_BUILDS = 4


@dataclass(frozen=True)
class Observations:
    census: Census | None
    """None in an audit of one build."""
    twin: str | None
    twin_coverage: Coverage | None
    mismatches: tuple[Mismatch, ...]


def collect(job: Job) -> Observations:
    ours = Side(job.build.label, job.target, job.binary())
    twin = _twin(job)
    appetite = common_appetite(job)
    census = take_census(job, appetite) if len(job.builds) > 1 else None
    found: list[Coverage | Mismatch] = []
    if census and census.rival:
        found.append(_compare_once(job, appetite, ours, census.rival, twin=False))
        if isinstance(found[0], Coverage):
            raise TargetError(
                f"this build differed from {census.rival.label} once but not again, so the "
                "target's outputs depend on more than its inputs"
            )
    if twin:
        found.append(_compare_twin(job, appetite, ours, twin))
    return Observations(
        census=census,
        twin=twin.label if twin else None,
        twin_coverage=next((item for item in found if isinstance(item, Coverage)), None),
        mismatches=tuple(item for item in found if isinstance(item, Mismatch)),
    )


def judge(seen: Observations) -> Outcome:
    census = seen.census
    coverage = seen.twin_coverage or (census.coverage if census else None)
    findings = tuple(Finding(kind="mismatch", message=_describe(m)) for m in seen.mismatches)
    equals = [seen.twin] if seen.twin else []
    if census and census.agreeing:
        equals.append(_name_builds(census.agreeing))
    verdict: Verdict
    if findings:
        verdict, summary = "fail", findings[0].message
    elif census and not (equals or census.differing):
        label, cause = census.skipped[0]
        verdict, summary = "inconclusive", f"no other build ran to compare with; {label}: {cause}"
    else:
        assert coverage is not None
        verdict = "pass"
        summary = (
            f"equals {' and '.join(equals) or 'its own build at -O0'} on {coverage.calls:,} calls, "
            f"{coverage.bisection_calls:,} of them steered to thresholds"
        )
        if census and census.differing:
            summary += f"; the odd one out: {_name_builds(census.differing)}"
    return Outcome(
        verdict=verdict,
        summary=summary,
        findings=findings,
        metrics=_metrics(seen, coverage),
        limits=_limits(census, coverage),
        tables=tuple(map(_input_table, seen.mismatches)),
    )


def _twin(job: Job) -> Side | None:
    name = job.target.manifest.equivalence.twin
    if name is None:
        return None
    twin = load_target(job.target.folder / name)
    place = f"{job.target.path}: [equivalence] twin"
    if twin.path == job.target.path:
        raise GaussctError(f"{place}: a target cannot be its own twin")
    for key, ours in _shape(job.target).items():
        if ours != _shape(twin)[key]:
            raise GaussctError(f"{place}: `{key}` is {ours} here but {_shape(twin)[key]} in {name}")
    return Side(f"its twin {twin.name}", twin, build_target(job.workspace, twin, job.build))


def _shape(target: Target) -> dict[str, int]:
    inputs = target.manifest.inputs
    return {
        "count": target.count,
        "per_output": inputs.per_output,
        "secret_len": inputs.secret_len,
        "message_len": inputs.message_len,
    }


def _compare_twin(job: Job, appetite: Appetite, ours: Side, twin: Side) -> Coverage | Mismatch:
    """In a matrix, hashes are the cheaper way to agree. `compare` explains any other outcome."""
    if len(job.builds) > 1:
        with contextlib.suppress(TargetError):
            first, second = (fingerprint(job, appetite, side, twin=True) for side in (ours, twin))
            if first == second:
                return first.coverage
    return _compare_once(job, appetite, ours, twin, twin=True)


def _compare_once(
    job: Job, appetite: Appetite, ours: Side, theirs: Side, *, twin: bool
) -> Coverage | Mismatch:
    key = (job.target.path, job.target.name, ours.binary.code_sha256, theirs.binary.code_sha256)
    return job.workspace.once(
        ("comparison", *key, twin), lambda: compare(job, appetite, ours, theirs, twin=twin)
    )


def _describe(mismatch: Mismatch) -> str:
    parts = [f"σ = {mismatch.sigma!r}", f"centre {mismatch.center!r}"]
    for name, data in (("coins", mismatch.coins), ("secret", mismatch.secret)):
        if data:
            parts.append(f"{name} {_hex(data, _SHOWN_BYTES)}")
    return (
        f"out[{mismatch.lane}] is {mismatch.ours}, but {mismatch.theirs} in {mismatch.other}, "
        f"at {', '.join(parts)}"
    )


def _input_table(mismatch: Mismatch) -> Table:
    rows: tuple[tuple[Cell, ...], ...] = (
        ("σ", f"{mismatch.sigma!r} = {mismatch.sigma.hex()}"),
        ("centre", f"{mismatch.center!r} = {mismatch.center.hex()}"),
        ("coins", _hex(mismatch.coins, _TABLE_BYTES)),
        ("secret", _hex(mismatch.secret, _TABLE_BYTES)),
        (f"out[{mismatch.lane}] here", str(mismatch.ours)),
        (f"out[{mismatch.lane}] there", str(mismatch.theirs)),
    )
    return Table(
        title=f"The smallest input found on which it differs from {mismatch.other}",
        columns=("field", "value"),
        rows=tuple(row for row in rows if row[1]),
    )


def _hex(data: bytes, limit: int) -> str:
    return data[:limit].hex() + (f"… ({len(data):,} bytes)" if len(data) > limit else "")


def _name_builds(labels: tuple[str, ...]) -> str:
    return ", ".join(labels) if len(labels) <= _SHOWN_BUILDS else f"{len(labels)} other builds"


def _metrics(seen: Observations, coverage: Coverage | None) -> dict[str, object]:
    metrics: dict[str, object] = {}
    if coverage:
        metrics |= {
            "random_calls": coverage.random_calls,
            "edge_calls": coverage.edge_calls,
            "bisection_calls": coverage.bisection_calls,
            "bisections": coverage.descents,
        }
    if seen.census:
        metrics["agreeing_builds"] = list(seen.census.agreeing)
        metrics["differing_builds"] = list(seen.census.differing)
    if seen.mismatches:
        metrics["mismatches"] = [
            vars(m) | {"coins": m.coins.hex(), "secret": m.secret[:_TABLE_BYTES].hex()}
            for m in seen.mismatches
        ]
    return metrics


def _limits(census: Census | None, coverage: Coverage | None) -> tuple[str, ...]:
    limits = ["Only outputs are compared, on the inputs tried: this is a search, not a proof."]
    if coverage and not coverage.outputs_vary:
        limits.append("Every random input gave the same output, so agreement shows little.")
    elif coverage and not coverage.descents:
        limits.append("No threshold was found: no single coin or parameter changed the output.")
    elif coverage and coverage.sensitive_share > _OPAQUE_SHARE:
        limits.append(
            "Most single coin bits change the output, as when the coins seed a PRNG. Behind a "
            "PRNG only a varying centre or σ can be steered to thresholds, so a difference in "
            "rounding may go unseen; feed the sampler from gct_random to cover it."
        )
    if census:
        limits += [f"Not compared with {label}: {cause}" for label, cause in census.skipped]
    return tuple(limits)
