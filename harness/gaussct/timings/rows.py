"""Reads `class,time` rows, by way of temporary files so that memory stays flat."""

import contextlib
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from gaussct.errors import GaussctError
from gaussct.readers.delimited import Rows, Table, open_table
from gaussct.readers.numbers import is_number, read_number
from gaussct.timing.model import Block
from gaussct.timing.order import NOT_INTERLEAVED, Order

MAX_BYTES = 4 << 30
MAX_CLASSES = 16

_MAX_TIME = 1e18
_STRAY_ROWS = 2
_PILOT = 8192
_BLOCKS, _MIN_BLOCK, _MAX_BLOCK = 400, 128, 1 << 16
_CLASS_WORDS = {"class", "classes", "label", "group", "category", "set", "type", "input"}
_TIME_WORDS = {"time", "times", "timing", "duration", "elapsed", "latency", "runtime"}
_UNIT_WORDS = {
    "cycles": ("cycles", "cycle", "ticks", "tick", "tsc", "clocks"),
    "ns": ("ns", "nsec", "nanos", "nanoseconds"),
    "us": ("us", "\u03bcs", "usec", "micros", "microseconds"),
    "ms": ("ms", "msec", "millis", "milliseconds"),
    "s": ("s", "sec", "secs", "seconds"),
}


class Measurements:
    """A file's rows, with each class's times kept apart."""

    def __init__(self, table: Table, stack: contextlib.ExitStack) -> None:
        self._stack = stack
        self._class_column, self._time_column = _columns(table)
        self.unit = _unit_of(table.header[self._time_column]) if table.header else None
        """The one that the header names."""
        self.notes = table.notes
        self.names: list[str] = []
        self.whole = True
        """Whether every time is a whole number."""
        self.order = Order()
        self.pilot = np.empty(0)
        """Times drawn at random from the whole file."""
        self._spellings: dict[str, int] = {}
        self._first_lines: list[int] = []
        self._sequence = self._spool()
        self._times: list[IO[bytes]] = []
        self._keys, self._rng = np.empty(0), np.random.default_rng(0)
        for rows in table:
            self._add(rows)
        self._check_classes(table)

    def blocks(self) -> Iterator[Block]:
        """Consecutive rows or, where classes were not interleaved, like shares of each class."""
        totals = self.order.counts[: len(self.names)]
        rows = int(totals.sum())
        size = min(max(rows // _BLOCKS, _MIN_BLOCK), _MAX_BLOCK)
        in_order = self.order.warning != NOT_INTERLEAVED
        for spool in (self._sequence, *self._times):
            spool.seek(0)
        for start in range(0, rows, size):
            if in_order:
                cells = np.frombuffer(self._sequence.read(size), np.uint8)
                counts = np.bincount(cells, minlength=len(totals))
            else:
                counts = totals * min(start + size, rows) // rows - totals * start // rows
            parts = (spool.read(8 * n) for spool, n in zip(self._times, counts, strict=True))
            if times := b"".join(parts):
                yield Block(np.frombuffer(times), np.repeat(np.arange(len(totals)), counts))

    def _check_classes(self, table: Table) -> None:
        if len(self.names) < 2:
            found = f"every row is of class {self.names[0]!r}" if self.names else "it has no rows"
            raise GaussctError(f"{table.path}: {found}; two classes are needed")
        if table.header and table.header[self._class_column] in self.names:
            time = table.header[self._time_column]
            raise GaussctError(f"{table.path}: the first row's time {time[:40]!r} is not a number")
        rarest = int(np.argmin(self.order.counts[: len(self.names)]))
        if len(self.names) > 2 and self.order.counts[rarest] <= _STRAY_ROWS:
            raise GaussctError(
                f"{table.path}:{self._first_lines[rarest]}: hardly any other row is of class "
                f"{self.names[rarest][:40]!r}; is it mistyped, or a row of totals?"
            )

    def _spool(self) -> IO[bytes]:
        return self._stack.enter_context(tempfile.TemporaryFile())

    def _add(self, rows: Rows) -> None:
        times = rows.floats(self._time_column)
        for row in np.flatnonzero((times < 0) | (times > _MAX_TIME))[:1].tolist():
            cause = "is negative; did the counter wrap?" if times[row] < 0 else "is too large"
            raise rows.error(row, self._time_column, f"the time {times[row]:g} {cause}")
        cells = self._cells(rows)
        self._sequence.write(cells.tobytes())
        for cell, spool in enumerate(self._times):
            spool.write(times[cells == cell].tobytes())
        self.order.add(cells)
        self.whole &= bool((times == np.rint(times)).all())
        keys = np.concatenate((self._keys, self._rng.random(len(times))))
        kept = np.argpartition(keys, min(_PILOT, len(keys)) - 1)[:_PILOT]
        self._keys, self.pilot = keys[kept], np.concatenate((self.pilot, times))[kept]

    def _cells(self, rows: Rows) -> NDArray[np.uint8]:
        texts = rows.texts(self._class_column)
        for text in dict.fromkeys(texts):
            if text not in self._spellings:
                self._spellings[text] = self._cell_of(text, rows, texts.index(text))
        return np.fromiter(map(self._spellings.__getitem__, texts), np.uint8, len(texts))

    def _cell_of(self, text: str, rows: Rows, row: int) -> int:
        name = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
        with contextlib.suppress(ValueError):
            name = f"{read_number(text, rows.table.dialect.mark).normalize():f}"
        if not name:
            raise rows.error(row, self._class_column, "the class is missing")
        if name not in self.names:
            if len(self.names) == MAX_CLASSES:
                cause = f"over {MAX_CLASSES} classes; each row must be one `class,time`"
                raise rows.error(row, self._class_column, cause)
            self.names.append(name)
            self._first_lines.append(rows.lines[row])
            self._times.append(self._spool())
        return self.names.index(name)


@contextlib.contextmanager
def open_rows(path: Path) -> Iterator[Measurements]:
    with open_table(path, MAX_BYTES) as table, contextlib.ExitStack() as stack:
        yield Measurements(table, stack)


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name))


def _unit_of(name: str) -> str | None:
    return next((unit for unit, words in _UNIT_WORDS.items() if _words(name) & {*words}), None)


def _columns(table: Table) -> tuple[int, int]:
    """Of the class and of the time: by name, or else as the two that there are."""
    named = list(enumerate(table.header))
    classes = [n for n, name in named if _words(name) & _CLASS_WORDS]
    times = [n for n, name in named if _words(name) & _TIME_WORDS or _unit_of(name)]
    if len(classes) > 1 and (exact := table.column("class")) is not None:
        classes = [exact]
    if len(classes) == len(times) == 1 and classes != times:
        return classes[0], times[0]
    if table.width != 2:
        raise GaussctError(
            f"{table.path}: rows have {table.width} column{'s' * (table.width > 1)}; give "
            "`class,time` rows, or a header that names one column `class` and one `time`"
        )
    if len(classes) + len(times) == 1:
        return (classes[0], 1 - classes[0]) if classes else (1 - times[0], times[0])
    first, second = (set(table.preview.texts(column)) for column in (0, 1))
    timed_second = len(first) <= MAX_CLASSES and any(map(is_number, second))
    return (0, 1) if timed_second or len(second) > MAX_CLASSES else (1, 0)
