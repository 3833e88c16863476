"""Streams an array that numpy.save wrote. Nothing in it is unpickled."""

import io
import math
import tokenize
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy_format
from numpy.typing import NDArray

from gaussct.errors import GaussctError
from gaussct.law.gaussian import Integers
from gaussct.law.survey import rows_per_piece
from gaussct.readers.text import too_large
from gaussct.samples.source import MAX_BYTES, MAX_WIDTH, Batch, Source, describe_width

MAGIC = npy_format.MAGIC_PREFIX


def read_npy(path: Path, file: io.BufferedReader, *, flat: bool) -> Source:
    shape, by_column, dtype = _header(path, file)
    if dtype.kind not in "iuf":
        raise GaussctError(f"{path}: the array holds {dtype}, not integers")
    if len(shape) not in (1, 2) or min(shape) < 0:
        raise GaussctError(f"{path}: the array has shape {shape}; give (samples,) or (rows, width)")
    size = math.prod(shape)
    if size * dtype.itemsize > MAX_BYTES:
        raise too_large(path, MAX_BYTES)
    width = shape[1] if len(shape) == 2 and min(shape) > 1 else 1
    if width > MAX_WIDTH:
        raise GaussctError(f"{path}: vectors are over the limit of {MAX_WIDTH:,} coordinates")
    if by_column and width > 1 and not file.seekable():
        raise GaussctError(f"{path}: an array in Fortran order cannot be read from a pipe")
    pieces = _pieces(path, file, dtype, (size // width, width), by_column and width > 1)
    width = 1 if flat else width
    batches = (Batch(z.reshape(-1, width)) for z in pieces)
    return Source(width, batches, (f"The file is a NumPy array of {describe_width(width)}.",))


def _header(path: Path, file: io.BufferedReader) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            if npy_format.read_magic(file) == (1, 0):
                return npy_format.read_array_header_1_0(file)
            return npy_format.read_array_header_2_0(file)
    except (ValueError, SyntaxError, TypeError, MemoryError, tokenize.TokenError) as error:
        raise GaussctError(f"{path}: the .npy header is damaged") from error


def _pieces(
    path: Path,
    file: io.BufferedReader,
    dtype: np.dtype[Any],
    shape: tuple[int, int],
    by_column: bool,
) -> Iterator[Integers]:
    def read(count: int, at: int | None = None) -> NDArray[Any]:
        if at is not None:
            file.seek(start + at * dtype.itemsize)
        data = file.read(count * dtype.itemsize)
        if len(data) < count * dtype.itemsize:
            raise GaussctError(f"{path}: the file ends before its {rows * width:,} values do")
        return np.frombuffer(data, dtype)

    rows, width = shape
    start, step = file.tell() if by_column else 0, rows_per_piece(width)
    for first in range(0, rows, step):
        count = min(step, rows - first)
        if by_column:
            values = np.column_stack([read(count, j * rows + first) for j in range(width)])
        else:
            values = read(count * width).reshape(count, width)
        yield _integers(path, values, first)


def _integers(path: Path, values: NDArray[Any], first: int) -> Integers:
    with np.errstate(invalid="ignore"):
        z = values.astype(np.int64)
    if values.dtype.kind != "i" and (bad := (z != values) | ((z < 0) != (values < 0))).any():
        row, column = np.argwhere(bad)[0]
        index = f"{first + row}, {column}" if values.shape[1] > 1 else f"{first + row}"
        raise GaussctError(
            f"{path}: element [{index}] is {values[row, column]}, not a whole number of 64 bits"
        )
    return z
