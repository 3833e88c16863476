"""Does a secret reach a division or a square root, whose time depends on the operands?"""

from dataclasses import dataclass

from msgspec.structs import replace

from gaussct.binary.code import instruction_at
from gaussct.checks.job import Job
from gaussct.memcheck.evidence import Evidence, conclude, gather, places_of
from gaussct.memcheck.probes import probe_kind
from gaussct.memcheck.survey import survey
from gaussct.report.model import Finding, Outcome

_KINDS = ("division", "sqrt")
_LIMITS = (
    "Only the divisions and square roots that these inputs ran were checked; `taint` lists the "
    "code that was not reached.",
    "A value that a secret branch chose, or that was loaded from a secret address, counts as "
    "public from there on: `taint` reports that branch or address.",
    "Multiplications and shifts are taken to run in constant time, as they do on x86-64. Subnormal "
    "operands can slow any floating-point instruction: only `timing` sees those.",
)


@dataclass(frozen=True)
class Observations:
    evidence: Evidence
    findings: tuple[Finding, ...]
    sites: int
    """The division and square-root instructions that gct_run ran, in any library too."""
    operations: int
    """How often their operands were examined."""
    probed_calls: int


def collect(job: Job) -> Observations:
    settings, binary = job.settings, job.binary(traced=True)
    run = (job.workspace, job.target, job.build, binary)
    seen = survey(*run, settings.effort, settings.samples, settings.seed)
    evidence = gather(*run, seen, settings.seed)
    hits = [
        hits
        for site, hits in seen.probe_hits.items()
        if probe_kind(instruction_at(site.image, site.address)) in _KINDS
    ]
    findings = places_of(binary).findings(one for one in evidence.flagged if one.kind in _KINDS)
    return Observations(evidence, findings, len(hits), sum(hits), seen.probed_calls)


def judge(observations: Observations) -> Outcome:
    evidence, sites = observations.evidence, observations.sites
    clean = f"no division or square root ran in {evidence.calls:,} calls"
    if sites:
        clean = (
            f"{sites} division or square-root instruction{'s' * (sites > 1)} had only public "
            f"operands in {observations.probed_calls:,} calls"
        )
    outcome = conclude(evidence, observations.findings, _KINDS, clean)
    return replace(
        outcome,
        metrics={
            **outcome.metrics,
            "instructions_probed": sites,
            "operations_checked": observations.operations,
        },
        limits=(*outcome.limits, *_LIMITS),
    )
