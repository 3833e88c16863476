"""Hashes a source's preprocessed text, once for all the targets whose macros it never names.

Targets often build one library under different -D flags that only their adapters read. So a source
is first preprocessed without any target's macros, and with all their names poisoned. If that
succeeds, no use of them was reached, even by pasting tokens, and the text holds for every target.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gaussct.errors import BuildError
from gaussct.system.files import digest
from gaussct.system.workspace import Workspace

_DEFINITION = re.compile(r"-D([A-Za-z]\w*)(?:=.*)?", re.ASCII)
# Poison is not seen in the body of a macro that was defined before it, which these cannot do.
_DEFINES_NOTHING = re.compile(r"-(?:[IOfgm]|W(?!p,)|std=)")
_OURS = ("-DGAUSSCT_AUDIT", "-DGCT_TRACE")
_PRELUDE = re.compile(rb'(?:(?:# \d+ ".*|[ \t]*)\n)*(?=# \d+ ")|')
"""The line markers before the one that places the first token. They name the poison's file."""


@dataclass(frozen=True)
class Preprocessed:
    sha256: str
    has_sites: bool
    reads_files: bool
    """The assembler will read files that the text's hash does not cover."""


def expect_flags(workspace: Workspace, flags: Iterable[str]) -> None:
    """Tells of every target's flags before any is built. Only speed depends on it."""
    names = _names(flags)
    workspace.once("macros", lambda: names)


def preprocess(
    workspace: Workspace, key: object, flags: Sequence[str], run: Callable[[list[str]], bytes]
) -> Preprocessed:
    """`run` preprocesses the source that `key` identifies, under the flags that it is given."""
    common = [flag for flag in flags if not _names([flag])]
    names = sorted(_names(flags) | workspace.once("macros", frozenset[str]))

    def under_poison() -> Preprocessed | None:
        poison = workspace.cached(
            f"poison-{digest(names)}.h",
            lambda to: to.write_text(f"#pragma GCC poison {' '.join(names)}\n"),
            keep=False,
        )
        try:
            return _describe(run(["-include", str(poison), *common]))
        except BuildError:
            return None

    shared = None
    if names and all(flag in _OURS or _DEFINES_NOTHING.match(flag) for flag in common):
        shared = workspace.once(("text", key, common, names), under_poison)
    return shared or workspace.once(("text", key, flags), lambda: _describe(run(list(flags))))


def _names(flags: Iterable[str]) -> frozenset[str]:
    found = (_DEFINITION.fullmatch(flag) for flag in flags if flag not in _OURS)
    return frozenset(definition[1] for definition in found if definition)


def _describe(text: bytes) -> Preprocessed:
    reads_files = b".incbin" in text or b".include " in text
    sha256 = digest(_PRELUDE.sub(b"", text, count=1))
    return Preprocessed(sha256, b"GCT_TRACED_SITE" in text, reads_files)
