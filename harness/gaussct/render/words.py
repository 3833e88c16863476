"""The wording that all formats share."""

import re
import shlex
from collections import Counter

from gaussct.report.model import Change, Disclosure, Finding, Report, Result, Trusted
from gaussct.report.verdict import standing

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Without the characters that steer a terminal, reorder text or are illegal in XML."""
    return _CONTROL.sub("\ufffd", text)


def verdict_label(result: Result, report: Report) -> str:
    note = {
        "expected": "expected" if result.expectation else "known",
        "allowed": "allowed",
        "fail": "should fail" if result.verdict == "pass" else None,
    }.get(standing(result, report))
    return f"{result.verdict} ({note})" if note else result.verdict


def place(item: Finding | Disclosure | Trusted) -> str:
    """As much of `file:line in function` as is known."""
    where = f"{item.file}:{item.line}" if item.file and item.line else item.file
    function = None if isinstance(item, Trusted) else item.function
    return " in ".join(part for part in (where, function) if part)


def finding_line(finding: Finding) -> str:
    kind = f"{finding.status} {finding.kind}" if finding.status else finding.kind
    at = f" at {place(finding)}" if place(finding) else ""
    accepted = f" (accepted: {finding.reason})" if finding.reason else ""
    return f"{kind}{at}: {finding.message}{accepted}"


def tally(report: Report) -> str:
    """Such as `12 results: 9 pass, 3 fail (expected)`."""
    labels = Counter(verdict_label(result, report) for result in report.results)
    counts = ", ".join(f"{count} {label}" for label, count in labels.most_common())
    total = len(report.results)
    return f"{total} result{'s' * (total != 1)}" + (f": {counts}" if counts else "")


def baseline_tally(report: Report) -> str:
    """Findings that [expect] asks for are left out."""
    unasked = (result for result in report.results if not (result.expected and result.expectation))
    counts = Counter[str | None](f.status for result in unasked for f in result.findings)
    counts.update(change.kind for change in report.changes)
    findings = ", ".join(f"{counts[name]} {name}" for name in ("new", "known", "fixed"))
    return (
        f"Findings: {findings}. Rows: {counts['vanished']} vanished, {counts['weakened']} weakened."
    )


def change_line(change: Change) -> str:
    detail = finding_line(change.finding) if change.finding else change.message
    return f"{change.kind}: {change.target}, {change.build}, {change.check}: {detail}"


def reproduce_command(report: Report, target_name: str, build_label: str) -> str | None:
    """The command that audits this build again, from the repository's root."""
    for target in report.targets:
        for build in target.builds:
            if (target.name, build.build) == (target_name, build_label):
                manifest = f"./{target.manifest}" if target.manifest[0] == "-" else target.manifest
                options = (f"--cc={build.cc}", f"--opt={shlex.join(build.opt)}")
                words = ("gaussct", "audit", manifest, *options, *report.conditions.settings)
                return shlex.join(words)
    return None
