"""Sorts a report's findings into new, known and fixed, against an earlier report."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from gaussct.report.model import Change, ChangeKind, Finding, Report, Result, RowKey
from gaussct.report.verdict import settle


def compare(report: Report, baseline: Report, planned: Collection[RowKey] | None = None) -> Report:
    """The report with each finding marked, what got no worse excused, and the changes listed.

    `planned` is the rows of the whole audit, of which a shard holds only some.
    """
    before = {result.key: result for result in baseline.results}
    planned = {result.key for result in report.results} if planned is None else planned
    results, changes = [], []
    for result in report.results:
        compared, differences = _compare_row(result, before.get(result.key))
        results.append(compared)
        changes += differences
    changes += [
        _change(old, "vanished", f"the baseline has this row ({old.verdict}); this audit does not")
        for key, old in before.items()
        if key not in planned
    ]
    return settle(replace(report, results=tuple(results), changes=tuple(changes), compared=True))


def accept(report: Report, reason: str | None, only: str | None = None) -> Report:
    """The report as a baseline: no plots or listings, and a reason on unexplained findings.

    `only` limits the reason to findings whose target, function or file has that name.
    """

    def kept(result: Result, finding: Finding) -> Finding:
        chosen = only is None or only in (result.target, finding.function, finding.file)
        if chosen and result.expectation is None and finding.reason is None:
            finding = replace(finding, reason=reason)
        return replace(finding, status=None, source=(), instructions=(), callers=())

    results = (
        replace(
            result,
            findings=tuple(kept(result, finding) for finding in result.findings),
            plots=(),
            tables=(),
            limits=(),
            metrics={},
            seconds=0.0,
        )
        for result in report.results
    )
    return settle(replace(report, results=tuple(results), changes=(), compared=False))


def _compare_row(result: Result, old: Result | None) -> tuple[Result, list[Change]]:
    findings, unmatched = _match(result.findings, old.findings if old else ())
    result = replace(result, findings=findings)
    if old is None:
        return result, []
    changes = []
    if result.verdict in ("pass", "fail"):
        changes = [_change(result, "fixed", f.message, f) for f in unmatched]
    elif old.verdict in ("pass", "fail"):
        changes = [_change(result, "weakened", f"was {old.verdict}, is now {result.verdict}")]
    no_worse = (
        result.verdict == old.verdict
        and result.verdict in ("fail", "inconclusive")
        and not result.aborted
        and all(finding.status == "known" for finding in findings)
    )
    return replace(result, expected=result.expected or no_worse), changes


def _match(
    findings: Sequence[Finding], earlier: Sequence[Finding]
) -> tuple[tuple[Finding, ...], list[Finding]]:
    """Marks the findings, and returns the earlier ones that none of them matched.

    A finding is known if an earlier one of its kind and function shares a statement with it. Each
    earlier statement serves one line, so a copy of a known leak is new. A reformatter may split
    or join lines, which is why statements are matched and lines are not.
    """
    unused = [Counter(old.statements) for old in earlier]
    served: dict[int, set[int | None]] = defaultdict(set)

    def claim(finding: Finding, index: int) -> bool:
        old = earlier[index]
        if finding.line in served[index]:
            return True
        if old.statements and finding.statements:
            shared = unused[index] & Counter(finding.statements)
            unused[index] -= shared
            return bool(shared)
        return not served[index]

    marked = []
    for finding in findings:
        matches: list[Finding] = []
        for index, old in enumerate(earlier):
            wanted = not matches or len(matches) < len(finding.statements)
            if wanted and _same_place(finding, old) and claim(finding, index):
                served[index].add(finding.line)
                matches.append(old)
        reason = next((old.reason for old in matches if old.reason), None)
        marked.append(replace(finding, status="known" if matches else "new", reason=reason))
    return tuple(marked), [old for index, old in enumerate(earlier) if not served[index]]


def _same_place(a: Finding, b: Finding) -> bool:
    """Files are compared by name alone: outside a checkout their folders depend on the caller."""
    names = {PurePosixPath(finding.file or "").name for finding in (a, b)}
    return (a.kind, a.function) == (b.kind, b.function) and len(names) == 1


def _change(
    result: Result, kind: ChangeKind, message: str, finding: Finding | None = None
) -> Change:
    target, build, check = result.key
    return Change(
        kind=kind, target=target, build=build, check=check, message=message, finding=finding
    )
