"""Turns cells into numbers, with a decimal point or a decimal comma, and never by a guess."""

import contextlib
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gaussct.errors import GaussctError

Mark = Literal[".", ","] | None
"""A file's decimal mark; None where nothing in it shows which."""

_MARKS: tuple[Literal[".", ","], ...] = (".", ",")
_SPELLINGS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{groups} '\u2019]\d{{3}})+)(?:[{mark}]\d*)?"
        rf"|[{mark}]\d+)(?:[eE][+-]?\d{{1,3}})?",
        re.ASCII,
    )
    for mark, groups in zip(_MARKS, reversed(_MARKS), strict=True)
}
_PLAIN = {None: b"0123456789+-eE \t", ".": b"0123456789+-eE \t.", ",": b"0123456789+-eE \t,"}
_INTEGER = re.compile(r" *-?[0-9]{1,30} *")
_DASHES = str.maketrans("\u2212\u2013", "--")
_MAX_CELL_CHARS = 400
_EXACT_INTEGERS = 2**53


def is_number(cell: str) -> bool:
    return bool(_INTEGER.fullmatch(cell) or _readings(cell))


def decimal_mark(cells: Iterable[str]) -> Mark:
    """The mark of the first cell that can be read in only one way."""
    readings = (_readings(cell) for cell in cells if "." in cell or "," in cell)
    return next((next(iter(found)) for found in readings if len(found) == 1), None)


def read_number(cell: str, mark: Mark) -> Decimal:
    """Raises ValueError with the cause."""
    readings = _readings(cell)
    shown = repr(cell.strip()[:40])
    if not cell.strip():
        raise ValueError("the cell is empty")
    if not readings:
        raise ValueError(f"{shown} is not a number")
    if mark is not None and mark not in readings:
        raise ValueError(
            f"{shown} does not use the decimal mark {mark!r}, as the file's start does"
        )
    values = sorted(set(readings.values())) if mark is None else [readings[mark]]
    if len(values) > 1:
        raise ValueError(
            f"{shown} could be {values[0].normalize():f} or {values[1]}; save the file with "
            "decimal points and no thousands separators"
        )
    if not math.isfinite(values[0]):
        raise ValueError(f"{shown} is too large")
    return values[0]


class BadCell(GaussctError):
    """Carries the index of the cell, from which the caller finds its place in the file."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


def read_floats(cells: Sequence[str], mark: Mark) -> NDArray[np.float64]:
    """Finite numbers, or BadCell."""
    values = _plain_floats(cells, mark)
    if values is None:
        values = np.array([float(_read(cells, i, mark)) for i in range(len(cells))], np.float64)
    return values


def read_integers(cells: Sequence[str], mark: Mark) -> NDArray[np.int64]:
    """Whole numbers of 64 bits, however they are spelled (3, 3.0, 3e0), or BadCell."""
    values = _plain_floats(cells, mark)
    if values is not None and ((values == np.rint(values)) & (abs(values) < _EXACT_INTEGERS)).all():
        return values.astype(np.int64)
    integers = np.empty(len(cells), np.int64)
    for index, cell in enumerate(cells):
        value = _read(cells, index, mark)
        if value != int(value):
            raise BadCell(index, f"{cell.strip()[:40]!r} is not a whole number")
        if not -(2**63) <= value < 2**63:
            raise BadCell(index, f"{cell.strip()[:40]!r} does not fit in 64 bits")
        integers[index] = int(value)
    return integers


def _read(cells: Sequence[str], index: int, mark: Mark) -> Decimal:
    try:
        return read_number(cells[index], mark)
    except ValueError as error:
        raise BadCell(index, str(error)) from None


def _plain_floats(cells: Sequence[str], mark: Mark) -> NDArray[np.float64] | None:
    """The fast way, for cells with nothing unusual in them."""
    if "".join(cells).encode(errors="replace").translate(None, _PLAIN[mark]):
        return None
    if mark == ",":
        cells = [cell.replace(",", ".") for cell in cells]
    with contextlib.suppress(ValueError):
        values = np.fromiter(map(float, cells), np.float64, len(cells))
        if np.isfinite(values).all():
            return values
    return None


def _readings(cell: str) -> dict[Literal[".", ","], Decimal]:
    """The cell's value under each decimal mark that can spell it."""
    if len(cell) > _MAX_CELL_CHARS:
        return {}
    text = cell.strip()
    if not text.isascii():
        spaced = (" " if char.isspace() else str(unicodedata.decimal(char, char)) for char in text)
        text = "".join(spaced).translate(_DASHES)
    return {
        mark: Decimal(re.sub(rf"[^\deE+\-{mark}]", "", text).replace(",", "."))
        for mark, spelling in _SPELLINGS.items()
        if spelling.fullmatch(text)
    }
