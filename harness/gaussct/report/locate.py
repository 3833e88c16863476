"""Makes an outcome's paths relative to the repository, and quotes the source of its findings."""

import functools
import os
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from gaussct.errors import GaussctError
from gaussct.report.model import Disclosure, Finding, Outcome, SourceLine, Trusted
from gaussct.report.statements import comment_above, statements_of, suspects
from gaussct.system.files import read_bytes

Judged = TypeVar("Judged", bound=Outcome)
Placed = TypeVar("Placed", Finding, Disclosure, Trusted)

_CONTEXT_LINES = 3
_MAX_SOURCE_BYTES = 16 << 20
_MAX_LINE_LENGTH = 240


def repository_root(folder: Path) -> Path:
    """The checkout that holds a folder. Outside one: the working directory if the folder is in
    it, or else the folder itself."""
    for candidate in (folder, *folder.parents):
        if (candidate / ".git").exists():
            return candidate
    return Path.cwd() if folder.is_relative_to(Path.cwd()) else folder


def relative_path(path: Path, root: Path) -> str:
    """Relative unless the two have only the file system's root in common, as a libc header has."""
    path = Path(os.path.normpath(path))
    related = path.is_relative_to(root) or os.path.commonpath((path, root)) != "/"
    return os.path.relpath(path, root) if related else str(path)


def locate(outcome: Judged, root: Path, *, base: Path) -> Judged:
    """`base` is the folder from which a path that is not absolute starts."""

    def moved(item: Placed) -> Placed:
        if item.file is None or not (Path(item.file).is_absolute() or (base / item.file).exists()):
            return item
        return replace(item, file=relative_path(base / item.file, root))

    def plain(text: str) -> str:
        return text.replace(f"{root}/", "") if root.name else text

    findings = (
        replace(moved(_quoted(f, base)), callers=tuple(map(plain, f.callers)))
        for f in outcome.findings
    )
    return replace(
        outcome,
        findings=tuple(findings),
        disclosures=tuple(moved(_reasoned(item, base)) for item in outcome.disclosures),
        public=tuple(map(moved, outcome.public)),
    )


def _text_at(item: Finding | Disclosure, base: Path) -> str | None:
    if item.file is None or not item.line or not (base / item.file).is_file():
        return None
    try:
        data = read_bytes(base / item.file, _MAX_SOURCE_BYTES)
    except GaussctError:
        return None
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def _reasoned(disclosure: Disclosure, base: Path) -> Disclosure:
    """The reason for a GCT_DECLASSIFY is the comment on the lines just above it."""
    if disclosure.reason or not disclosure.line or (text := _text_at(disclosure, base)) is None:
        return disclosure
    return replace(disclosure, reason=comment_above(text, disclosure.line))


def _quoted(finding: Finding, base: Path) -> Finding:
    if not (line := finding.line) or (text := _text_at(finding, base)) is None:
        return finding
    lines = text.split("\n")
    numbers = range(max(1, line - _CONTEXT_LINES), min(len(lines), line + _CONTEXT_LINES) + 1)
    source = tuple(SourceLine(number=n, text=lines[n - 1][:_MAX_LINE_LENGTH]) for n in numbers)
    if str(finding.file).endswith((".s", ".S")):
        statements = [" ".join(quoted.text.split()) for quoted in source if quoted.number == line]
    else:
        statements = suspects(_statements(text), line, finding.kind)
    return replace(finding, source=source, statements=tuple(statements))


_statements = functools.lru_cache(maxsize=16)(statements_of)
