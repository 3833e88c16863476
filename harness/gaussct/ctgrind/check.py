"""Judges a program that marks its own secrets."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict

from gaussct.ctgrind.run import Process, Run, find_program, is_elf, run_program
from gaussct.ctgrind.suppressions import Suppression, configured_files, read_suppressions
from gaussct.engine.conditions import Stopwatch, report_of, tool_versions
from gaussct.engine.trouble import trouble_of
from gaussct.errors import GaussctError, Unavailable
from gaussct.execute.illegal import missing_feature
from gaussct.memcheck import xml_log
from gaussct.memcheck.evidence import blind_spots, count_findings, trusted_requests
from gaussct.memcheck.flagged import Flagged, interpret
from gaussct.memcheck.places import Places
from gaussct.memcheck.trace import Location
from gaussct.report.model import Outcome, Report, Result, Trusted, Verdict
from gaussct.system.files import file_sha256
from gaussct.system.workspace import open_workspace

DEFAULT_TIMEOUT = 600.0

_LIMITS = (
    "Only the paths that this run took were checked, and only for branches and addresses. "
    "`gaussct audit` also runs edge inputs and planted leaks, and checks divisions and prefetches.",
    "What the program unpoisons, and what a suppression hides, is taken on trust.",
)


@dataclass(frozen=True)
class Checked:
    report: Report
    stdout: bytes
    stderr: bytes


@dataclass
class _Sorted:
    """Memcheck's errors, by what they mean."""

    flagged: list[Flagged] = field(default_factory=list)
    suppressed: list[Suppression] = field(default_factory=list)
    uninitialised: list[Flagged] = field(default_factory=list)
    memory: list[tuple[str, tuple[Location, ...]]] = field(default_factory=list)


def ctgrind(
    command: Sequence[str],
    *,
    suppressions: Sequence[str | os.PathLike[str]] = (),
    timeout: float = DEFAULT_TIMEOUT,
) -> Checked:
    """Runs the command under Memcheck, and returns the report with what the program printed."""
    if not command:
        raise GaussctError("give the program to run: gaussct ctgrind -- PROGRAM [ARG...]")
    if not 0 < timeout < math.inf:
        raise GaussctError(f"--timeout {timeout}: give a number of seconds above 0")
    stopwatch, program = Stopwatch(), find_program(command[0])
    files = dict.fromkeys((*map(Path, suppressions), *configured_files()))
    rules = [rule for file in files for rule in read_suppressions(file)]
    printed = b"", b""
    with open_workspace() as workspace:
        try:
            run = run_program(workspace, command, timeout)
            outcome, printed = _judge(run, rules), (run.finished.stdout, run.finished.stderr)
        except Unavailable as error:
            outcome = trouble_of(error).outcome
        conditions = stopwatch.conditions(tool_versions(workspace))
    result = Result(**asdict(outcome), target=program.name, build="as given", check="taint")
    return Checked(report_of([result], conditions), *printed)


def _judge(run: Run, rules: Sequence[Suppression]) -> Outcome:
    places = Places([run.program.resolve()] if is_elf(run.program) else [])
    errors = _sort_errors(run.processes, rules)
    requests = {request for process in run.processes for request in process.requests}
    marks = sum(effect in ("secret", "unwatched") for _, effect in requests)
    findings = places.findings(errors.flagged)
    stopped = _why_stopped(run)
    doubts = [stopped] if stopped else list(_doubts(run, places, errors, requests, marks))
    verdict: Verdict = "fail" if findings else "inconclusive" if doubts else "pass"
    summary = count_findings(findings) or next(iter(doubts), "no secret branch or address")
    hidden = (
        Trusted(name=rule.name, how="suppression", file=str(rule.file), line=rule.line)
        for rule in dict.fromkeys(errors.suppressed)
    )
    limits = [*(f"Not all was checked: {doubt}." for doubt in doubts), *_LIMITS]
    if any(effect == "unwatched" for _, effect in requests):
        limits.append("What a static program or a late-loaded library unpoisons is not listed.")
    return Outcome(
        verdict=verdict,
        summary=summary,
        findings=findings,
        metrics={
            "marking_sites": marks,
            "suppressed": len(errors.suppressed),
            "processes": len(run.processes),
            "exit_status": run.finished.status,
        },
        public=(*trusted_requests(places, requests), *hidden),
        limits=tuple(limits),
        binary_sha256=file_sha256(run.program),
        aborted=stopped is not None and not findings,
    )


def _sort_errors(processes: Sequence[Process], rules: Sequence[Suppression]) -> _Sorted:
    errors = _Sorted()
    for process in processes:
        for error in process.errors:
            flagged, stack = interpret(error, process.trace), process.trace.locate_all(error.stack)
            if flagged is None and error.kind not in xml_log.LOST_TRACK:
                continue
            if rule := next((rule for rule in rules if rule.covers(error, stack)), None):
                errors.suppressed.append(rule)
            elif flagged is None:
                errors.memory.append((error.text, stack))
            elif not _is_from_a_mark(error, stack):
                errors.uninitialised.append(flagged)
            else:
                errors.flagged.append(flagged)
    return errors


def _why_stopped(run: Run) -> str | None:
    for process in run.processes:
        if feature := missing_feature(process.trace.unhandled.ljust(15, b"\0")):
            return f"Valgrind cannot run the program's {feature} instructions"
    for process in run.processes:
        if process.complaint:
            return f"Valgrind failed: {process.complaint}"
    return None if run.finished.ok else f"the program {run.finished.cause}"


def _doubts(
    run: Run, places: Places, errors: _Sorted, requests: set[tuple[Location, str]], marks: int
) -> Iterator[str]:
    if not marks:
        yield (
            "the program marked nothing as secret, so nothing was checked: call ct_poison, poison "
            "or VALGRIND_MAKE_MEM_UNDEFINED on its secrets, and build without -DNVALGRIND"
        )
    blocks = {block for process in run.processes for block in process.blocks}
    yield from blind_spots(places, blocks, requests, [e for e in errors.memory if _is_users(e[1])])
    for flagged in [one for one in errors.uninitialised if _is_users(one.stack)][:1]:
        yield (
            f"{places.place(flagged.stack).frame} uses memory that was never written, which can "
            "hide a secret there; fix that first"
        )


def _is_from_a_mark(error: xml_log.Error, stack: Sequence[Location]) -> bool:
    """Where Memcheck knows no origin, the value counts as a secret."""
    return "client request" in error.origin or (not error.origin and _is_users(stack))


def _is_users(stack: Sequence[Location]) -> bool:
    """A static glibc, which has no lines, raises errors that Memcheck otherwise prevents."""
    if not stack:
        return True
    image = stack[0].image
    is_static = ".dynsym" not in image.sections or not image.imports
    return not is_static or image.debug.unit_at(stack[0].address) is not None
