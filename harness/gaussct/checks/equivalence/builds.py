"""Sorts a target's builds into groups that agree. Each distinct binary runs once in an audit."""

from collections import defaultdict
from dataclasses import dataclass

from gaussct.build.builder import build_target
from gaussct.build.toolchain import Build
from gaussct.checks.equivalence.fingerprint import Fingerprint, fingerprint
from gaussct.checks.equivalence.inputs import Appetite, Coverage, measure_appetite
from gaussct.checks.equivalence.mismatch import Side
from gaussct.checks.job import Job
from gaussct.errors import BuildError, TargetError, Unavailable
from gaussct.execute.outputs import open_sampler
from gaussct.system.files import digest

Trouble = BuildError | TargetError | Unavailable

_REFEREE_FLAGS = ("-O0", "-ffp-contract=off")


@dataclass(frozen=True)
class Census:
    coverage: Coverage
    agreeing: tuple[str, ...]
    """The other builds whose outputs equal this one's."""
    differing: tuple[str, ...]
    skipped: tuple[tuple[str, str], ...]
    """Builds that could not be run, each with the cause."""
    rival: Side | None
    """If this build is the odd one out: a build that outvotes it."""


def side_of(job: Job, build: Build) -> Side:
    return Side(build.label, job.target, build_target(job.workspace, job.target, build))


def common_appetite(job: Job) -> Appetite:
    """Of the first build that runs, so that every row chooses the same inputs."""

    def measure() -> Appetite | None:
        for build in job.builds:
            try:
                with open_sampler(job.workspace, job.target, side_of(job, build).binary) as sampler:
                    return measure_appetite(job, sampler)
            except (BuildError, TargetError, Unavailable):
                continue
        return None

    if shared := job.workspace.once(("appetite", job.target.path, job.target.name), measure):
        return shared
    with open_sampler(job.workspace, job.target, job.binary()) as sampler:
        return measure_appetite(job, sampler)


def take_census(job: Job, appetite: Appetite) -> Census:
    own = _fingerprint(job, appetite, job.build)
    if not isinstance(own, Fingerprint):
        raise own
    # Each row has its own order, so that rows share the work rather than wait for it.
    order = sorted(job.builds, key=lambda build: digest(job.build.label, build.label))
    prints = {build: _fingerprint(job, appetite, build) for build in order}
    groups: dict[str, list[Build]] = defaultdict(list)
    skipped = []
    for build in job.builds:
        if isinstance(found := prints[build], Fingerprint):
            groups[found.sha256].append(build)
        else:
            skipped.append((build.label, str(found).splitlines()[0]))
    winner = _winner(job, appetite, groups)
    others = [b for key, group in groups.items() if key != own.sha256 for b in group]
    rivals = [] if winner == own.sha256 else groups[winner] if winner else others
    return Census(
        coverage=own.coverage,
        agreeing=tuple(build.label for build in groups[own.sha256] if build != job.build),
        differing=tuple(build.label for build in others),
        skipped=tuple(skipped),
        rival=side_of(job, rivals[0]) if rivals else None,
    )


def _winner(job: Job, appetite: Appetite, groups: dict[str, list[Build]]) -> str | None:
    """The largest group. A tie goes to the one that equals an unoptimised, unfused build."""
    most = max(map(len, groups.values()))
    largest = [key for key, group in groups.items() if len(group) == most]
    if len(largest) == 1:
        return largest[0]
    referee = _fingerprint(job, appetite, groups[largest[0]][0].with_flags(*_REFEREE_FLAGS))
    if isinstance(referee, Fingerprint) and referee.sha256 in groups:
        return referee.sha256
    return None


def _fingerprint(job: Job, appetite: Appetite, build: Build) -> Fingerprint | Trouble:
    def build_and_run() -> Fingerprint | Trouble:
        try:
            return fingerprint(job, appetite, side_of(job, build), twin=False)
        except (BuildError, TargetError, Unavailable) as error:
            return error

    key = ("build's fingerprint", job.target.path, job.target.name, build.label)
    return job.workspace.once(key, build_and_run)
