"""Runs `jasminc -checksafety` on one export."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gaussct.checks.jasmin_ct.observations import Fault, Ruling
from gaussct.errors import BuildError
from gaussct.jazz.outline import Function
from gaussct.jazz.program import Program
from gaussct.jazz.tools import Answer, Tool, Unfinished, complaint_of

# As sound as the default analysis and several times faster, but it may raise false alarms.
_COARSE = {"if_disjunction": False, "pif_movecc_as_if": False, "k_unroll": 0}
_VIOLATIONS = re.compile(r"\*\*\* Possible Safety Violation\(s\):\n((?: .*\n)+)")
_VIOLATION = re.compile(
    r'^  (?:"(?P<file>[^"\n]+)", line (?P<line>\d+)(?:.*\n  from )*?[^:\n]*|\S+ return):'
    r" (?P<condition>.*(?:\n   .*)*)",
    re.MULTILINE,
)
_RELATIONS = re.compile(r"\* Rel:\s*\{(.*?)\}", re.DOTALL)


@dataclass(frozen=True)
class SafetyChecker:
    jasminc: Tool
    program: Program
    seconds: float
    keep: bool = True
    """Whether an earlier run's answer will do."""

    def rule(self, export: Function) -> Ruling:
        """The coarse analysis can pass an export, but only the default one can fail it."""
        try:
            answer = self._ask(export, "-safetyconfig", self._coarse_config())
            if answer.status != 0:
                answer = self._ask(export)
        except Unfinished as error:
            if "-safetyparam ill-formed" in str(error):
                raise BuildError(f"{export.file}:{export.line}: {error}") from error
            return Ruling("safety", doubt=f"the safety checker did not finish: {error}")
        if answer.status == 1:
            raise complaint_of(self.program, answer).as_build_error()
        return self._read(export, answer)

    def _ask(self, export: Function, *more: str | Path) -> Answer:
        hints = ["-safetyparam", export.safety_param] if export.safety_param else []
        arguments = ["-checksafety", "-nowarning", "-slice", export.name, *hints, *more]
        return self.jasminc.ask(self.program, arguments, seconds=self.seconds, keep=self.keep)

    def _coarse_config(self) -> Path:
        return self.jasminc.workspace.cached(
            "jasmin-safety.json", lambda to: to.write_text(json.dumps(_COARSE)), keep=False
        )

    def _read(self, export: Function, answer: Answer) -> Ruling:
        faults = list(self._faults(export, answer.stderr))
        if unsafe := tuple(fault for fault in faults if fault.message != "termination"):
            return Ruling("safety", faults=unsafe)
        if faults:
            place = f"{faults[0].file.name}:{faults[0].line}"
            return Ruling("safety", doubt=f"the safety checker cannot show that {place} terminates")
        if answer.status != 0 or "*** No Safety Violation" not in answer.stderr:
            return Ruling("safety", doubt="the safety checker gave no verdict")
        contract = _memory_bounds(answer.stderr)
        if "termination has not been checked" in answer.stderr:
            contract += "; termination is assumed"
        return Ruling("safety", contract=contract)

    def _faults(self, export: Function, report: str) -> Iterator[Fault]:
        for violation in _VIOLATION.finditer("".join(_VIOLATIONS.findall(report))):
            file = self.program.resolve(violation["file"]) if violation["file"] else export.file
            line = int(violation["line"] or export.last_line)
            function = self.program.function_at(file, line) or export
            yield Fault(file, line, function.name, " ".join(violation["condition"].split()))


def _memory_bounds(report: str) -> str:
    """The checker's bounds on mem_P, the bytes used at pointer P; inv_X is X on entry."""
    relations = " ".join(",".join(_RELATIONS.findall(report)).split()).split(",")
    trivial = re.compile(r"mem_\w+ [≥=] 0")
    bounds = [r.strip() for r in relations if "mem_" in r and not trivial.fullmatch(r.strip())]
    return ", ".join(bounds) or "no bound on raw memory"
