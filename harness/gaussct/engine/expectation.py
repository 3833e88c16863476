"""Applies a manifest's [expect] to a result."""

from fnmatch import fnmatchcase

from msgspec.structs import replace

from gaussct.build.toolchain import Build
from gaussct.report.model import Result
from gaussct.target.manifest import Expectation, as_tuple
from gaussct.target.model import Target


def apply_expectation(expectation: Expectation | None, result: Result) -> Result:
    if expectation is None:
        return result
    if expectation.verdict == "any":
        excused = result.verdict != "not-run" and not result.aborted
        return replace(result, expectation="any", expected=excused)
    kinds = as_tuple(expectation.kind)
    lacking = set(kinds) - {finding.kind for finding in result.findings}
    label = f"fail ({', '.join(kinds)})" if kinds else "fail"
    summary = result.summary
    if result.verdict == "pass":
        summary = f"expected to fail, but passed: {summary}"
    elif result.verdict == "fail" and lacking:
        summary = f"expected a finding of kind {', '.join(sorted(lacking))}, but got: {summary}"
    excused = result.verdict == "fail" and not lacking
    return replace(result, expectation=label, expected=excused, summary=summary)


def expectation_for(target: Target, build: Build, check: str) -> Expectation | None:
    written = next((v for k, v in target.manifest.expect.items() if k == check), ())
    if isinstance(written, str):
        return Expectation(verdict=written)
    for expectation in written if isinstance(written, tuple) else (written,):
        patterns = as_tuple(expectation.builds)
        if any(fnmatchcase(label, pattern) for label in build.aliases for pattern in patterns):
            return expectation
    return None
