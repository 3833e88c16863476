"""The report as a table on a terminal, or as plain lines anywhere else."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gaussct.render.words import (
    baseline_tally,
    change_line,
    finding_line,
    printable,
    tally,
    verdict_label,
)
from gaussct.report.model import Report, Result
from gaussct.report.verdict import standing

STYLES = {"pass": "green", "expected": "cyan", "allowed": "dim", "fail": "red", "open": "yellow"}

_MAX_FINDINGS = 10


def print_report(console: Console, report: Report) -> None:
    rows = [
        (*map(Text, map(printable, result.key)), _verdict(result, report), _summary(result))
        for result in report.results
    ]
    print_table(console, ("target", "build", "check", "verdict", "summary"), rows)
    for result in report.results:
        if result.findings and standing(result, report) in ("fail", "open"):
            _print_findings(console, result)
    if report.compared:
        say(console, f"\nAgainst the baseline. {baseline_tally(report)}", "bold")
    for change in report.changes:
        say(console, f"  {change_line(change)}")
    style = STYLES.get(report.verdict, "yellow")
    say(console, f"\n{report.verdict.upper()}  {tally(report)}", f"bold {style}")


def print_table(console: Console, header: Sequence[str], rows: Sequence[Sequence[Text]]) -> None:
    """Only the last column wraps, and only on a terminal."""
    if console.is_terminal:
        table = Table(box=None, pad_edge=False)
        for name in header:
            table.add_column(name, overflow="fold", no_wrap=name != header[-1])
        for row in rows:
            table.add_row(*row)
        console.print(table)
        return
    lines = [list(header), *([cell.plain for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        say(console, "  ".join(map(str.ljust, line, widths)).rstrip())


def say(console: Console, text: str, style: str = "") -> None:
    """Prints text as text: no markup, no wrapping."""
    console.print(Text(printable(text), style), soft_wrap=True)


def _verdict(result: Result, report: Report) -> Text:
    return Text(verdict_label(result, report), STYLES[standing(result, report)])


def _summary(result: Result) -> Text:
    return Text(printable(" ".join(result.summary.split())))


def _print_findings(console: Console, result: Result) -> None:
    say(console, "\n" + "  ".join(result.key), "bold")
    findings = sorted(result.findings, key=lambda finding: finding.status == "known")
    for finding in findings[:_MAX_FINDINGS]:
        say(console, f"  {finding_line(finding)}")
        for line in finding.source:
            if line.number == finding.line:
                say(console, f"    {line.number} | {line.text.strip()}", "dim")
    if len(findings) > _MAX_FINDINGS:
        say(console, f"  and {len(findings) - _MAX_FINDINGS} more in the report")
