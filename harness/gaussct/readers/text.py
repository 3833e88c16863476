"""Reads a text file of any size in pieces of whole lines."""

import contextlib
import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gaussct.errors import GaussctError
from gaussct.system.files import encoding_of

MAX_LINE_CHARS = 1 << 24

_PIECE_CHARS = 1 << 19
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a workbook; save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save the sheet as CSV",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
}


@dataclass(frozen=True)
class Piece:
    first: int
    """The number of its first line, counted from 1."""
    lines: list[str]

    def numbered(self) -> Iterator[tuple[int, str]]:
        return enumerate(self.lines, self.first)


@contextlib.contextmanager
def open_data(path: Path, max_bytes: int) -> Iterator[io.BufferedReader]:
    """Opens a file or a pipe. A file over the limit is refused before any of it is read."""
    with contextlib.ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise GaussctError(f"{path}: cannot read it: {error.strerror}") from error
        if os.fstat(file.fileno()).st_size > max_bytes:
            raise too_large(path, max_bytes)
        yield file


def too_large(path: Path, max_bytes: int) -> GaussctError:
    size = f"{max_bytes >> 30} GiB" if max_bytes >> 30 else f"{max_bytes >> 20} MiB"
    return GaussctError(f"{path}: over the limit of {size} for this kind of file")


def read_pieces(path: Path, file: io.BufferedReader, max_bytes: int) -> Iterator[Piece]:
    """The file's lines, without their endings, whichever kind those are."""
    head = file.peek(64)[:64]
    for magic, what in _NOT_TEXT.items():
        if head.startswith(magic):
            raise GaussctError(f"{path}: not text but {what}")
    # Bytes of a legacy encoding stay distinct, and do no harm in a title or a label.
    text = io.TextIOWrapper(file, _encoding(head), errors="backslashreplace")
    first, size = 1, 0
    while chunk := _read_lines(path, text):
        lines = chunk.removesuffix("\n").replace("\ufeff", "").split("\n")
        if "\0" in chunk:
            line = first + chunk.count("\n", 0, chunk.index("\0"))
            raise GaussctError(f"{path}:{line}: not text: the line holds a zero byte")
        if len(lines[-1]) > MAX_LINE_CHARS:
            raise GaussctError(
                f"{path}:{first + len(lines) - 1}: the line is over the limit of "
                f"{MAX_LINE_CHARS:,} characters"
            )
        size += len(chunk)
        if size > max_bytes:
            raise too_large(path, max_bytes)
        yield Piece(first, lines)
        first += len(lines)


def _read_lines(path: Path, text: io.TextIOWrapper) -> str:
    try:
        return text.read(_PIECE_CHARS) + text.readline(MAX_LINE_CHARS + 2)
    except OSError as error:
        raise GaussctError(f"{path}: cannot read it: {error.strerror}") from error


def _encoding(head: bytes) -> str:
    if len(head) >= 4 and head[0] and head[2] and not head[1] and not head[3]:
        return "utf-16-le"
    if len(head) >= 4 and head[1] and head[3] and not head[0] and not head[2]:
        return "utf-16-be"
    return encoding_of(head)
