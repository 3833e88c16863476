"""Valgrind's suppression files, as far as they concern secret branches and addresses.

We match them ourselves: Valgrind cannot where it has no debug information for inlined frames.
"""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from gaussct.binary.image import Frame
from gaussct.errors import GaussctError
from gaussct.memcheck import xml_log
from gaussct.memcheck.trace import Location
from gaussct.system.files import read_text

_MAX_BYTES = 16 << 20
_KIND = re.compile(r"([\w,-]+):(\w+)")
_FRAME = re.compile(r"\.\.\.|(fun|obj|src):.+")
_ANY_FRAMES = "..."


@dataclass(frozen=True)
class Suppression:
    name: str
    file: Path
    line: int
    kind: str
    """Memcheck's word: "Cond", "Value8", "Addr4"; empty for another tool's."""
    frames: tuple[str, ...]

    def covers(self, error: xml_log.Error, stack: Sequence[Location]) -> bool:
        return self.kind == _kind_of(error) and _matches(self.frames, list(_described(stack)))


def configured_files() -> list[Path]:
    """The files that ~/.valgrindrc, VALGRIND_OPTS and ./.valgrindrc name, as Valgrind has them."""
    home, here = (Path(folder, ".valgrindrc") for folder in (Path.home(), Path.cwd()))
    texts = [read_text(rc, _MAX_BYTES) for rc in dict.fromkeys((home, here)) if rc.is_file()]
    words = [
        word for text in (*texts, os.environ.get("VALGRIND_OPTS", "")) for word in _words(text)
    ]
    options = (re.fullmatch(r"--(?:memcheck:)?suppressions=(.+)", word) for word in words)
    return [Path(option[1]) for option in options if option]


def read_suppressions(path: Path) -> list[Suppression]:
    stripped = (line.strip() for line in read_text(path, _MAX_BYTES).split("\n"))
    lines = ((n, text) for n, text in enumerate(stripped, 1) if text and not text.startswith("#"))
    found = []
    for start, text in lines:
        if text != "{":
            raise GaussctError(f"{path}:{start}: a suppression starts with `{{`, not `{text[:40]}`")
        body = []
        for line in lines:
            if line[1] == "}":
                break
            body.append(line)
        else:
            raise GaussctError(f"{path}:{start}: this suppression has no closing `}}`")
        found.append(_suppression(path, start, body))
    return found


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text, comments=True)
    except ValueError:
        return text.split()


def _suppression(path: Path, start: int, body: list[tuple[int, str]]) -> Suppression:
    kind = _KIND.fullmatch(body[1][1]) if len(body) > 2 else None
    if kind is None:
        raise GaussctError(
            f"{path}:{start}: a suppression needs a name, a kind such as Memcheck:Cond, and frames"
        )
    ours = "Memcheck" in kind[1].split(",") and kind[2].startswith(("Cond", "Value", "Addr"))
    for number, text in body[2:] if ours else ():
        if not _FRAME.fullmatch(text):
            raise GaussctError(f"{path}:{number}: `{text[:40]}` is not fun:, obj:, src: or ...")
    word = "Cond" if kind[2] == "Value0" else kind[2]
    frames = tuple(text for _, text in body[2:])
    return Suppression(body[0][1], path.absolute(), start, word if ours else "", frames)


def _kind_of(error: xml_log.Error) -> str:
    if error.kind == xml_log.BRANCH:
        return "Cond"
    return ("Value" if error.kind == xml_log.VALUE else "Addr") + error.text.rpartition(" ")[2]


def _described(stack: Sequence[Location]) -> Iterator[list[str]]:
    """For each frame, inlined ones too, the lines that would match it."""
    for at in stack:
        *inlined, outer = at.image.frames(at.address)
        function = at.image.function_at(at.address)
        modules = [f"obj:{path}" for path in (at.module, at.module.resolve())]
        for frame in inlined:
            yield [*modules, *_lines_for(frame)]
        symbols = function.symbols if function else ()
        yield [*modules, *_lines_for(outer), *(f"fun:{symbol}" for symbol in symbols)]


def _lines_for(frame: Frame) -> list[str]:
    file = Path(frame.file or "???").name
    return [f"fun:{frame.function or '???'}", f"src:{file}", f"src:{file}:{frame.line}"]


def _matches(patterns: Sequence[str], frames: Sequence[list[str]]) -> bool:
    """Whether the patterns match the innermost frames."""
    depths = {0}
    for pattern in patterns:
        if pattern == _ANY_FRAMES:
            depths = set(range(min(depths, default=len(frames) + 1), len(frames) + 1))
            continue
        literal = pattern.replace("[", "[[]")
        depths = {
            depth + 1
            for depth in depths
            if depth < len(frames) and any(fnmatchcase(line, literal) for line in frames[depth])
        }
    return bool(depths)
