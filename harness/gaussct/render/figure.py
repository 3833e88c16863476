"""Lays out a Plot as the paths and ticks that templates/figure.html draws."""

import base64
import itertools
import struct
import zlib
from dataclasses import dataclass

from gaussct.render.axis import Axis
from gaussct.report.model import Plot, Series, Values

WIDTH, HEIGHT = 540, 300
LEFT, RIGHT, TOP, BOTTOM = 66, 528, 10, 256

_COLOURS = 6
_MAX_CATEGORY_LABELS = 10
Point = tuple[float, float]


@dataclass(frozen=True)
class Trace:
    label: str
    style: str
    colour: int
    path: str


@dataclass(frozen=True)
class Figure:
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    traces: list[Trace]


@dataclass(frozen=True)
class HeatMap:
    data_uri: str
    reach: float
    """The magnitude that gets full colour."""


def lay_out(plot: Plot) -> Figure:
    bars = [series for series in plot.series if series.style == "bars"]
    gap = min((_least_gap(series.x) for series in bars), default=0.0)
    xs = [x + side * gap / 2 for s in plot.series for x in s.x if x is not None for side in (-1, 1)]
    ys = [y for series in plot.series for y in (*series.y, *series.y_high)]
    x_axis = Axis.around(xs, LEFT, RIGHT, plot.log_x)
    y_axis = Axis.around([*ys, 0.0] if bars else ys, BOTTOM, TOP, plot.log_y)
    traces = []
    for index, series in enumerate(plot.series):
        points = _points(series.x, series.y, x_axis, y_axis)
        if series.style == "bars":
            group = max(1.0, 0.85 * (RIGHT - LEFT) * min(1.0, gap / (x_axis.high - x_axis.low)))
            width = group / len(bars)
            path = _bars(points, bars.index(series) * width - group / 2, width, y_axis.floor)
        else:
            path = _path(series, points, _points(series.x, series.y_high, x_axis, y_axis))
        traces.append(Trace(series.label, series.style, index % _COLOURS, path))
    return Figure(_category_ticks(plot, x_axis) or x_axis.ticks(), y_axis.ticks(), traces)


def heat_map(plot: Plot) -> HeatMap:
    """A PNG with a pixel for each entry: red above zero, blue below, and clear at zero."""
    reach = max((abs(value or 0) for row in plot.matrix for value in row), default=0) or 1.0
    width = max(map(len, plot.matrix))
    rows = (
        b"\0" + b"".join(_pixel((value or 0) / reach) for value in row).ljust(4 * width, b"\0")
        for row in plot.matrix
    )
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, len(plot.matrix), 8, 6, 0, 0, 0),
        b"IDAT": zlib.compress(b"".join(rows)),
        b"IEND": b"",
    }
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
    return HeatMap(f"data:image/png;base64,{base64.b64encode(png).decode()}", reach)


def _pixel(share: float) -> bytes:
    colour = (213, 62, 40) if share > 0 else (40, 110, 213)
    return bytes((*colour, round(255 * abs(share) ** 0.5)))


def _least_gap(values: Values) -> float:
    known = sorted({value for value in values if value is not None})
    return min((b - a for a, b in itertools.pairwise(known)), default=1.0)


def _points(xs: Values, ys: Values, x_axis: Axis, y_axis: Axis) -> list[Point]:
    pixels = zip(map(x_axis.pixel, xs), map(y_axis.pixel, ys), strict=False)
    return [(x, y) for x, y in pixels if x is not None and y is not None]


def _bars(points: list[Point], offset: float, width: float, floor: float) -> str:
    return "".join(f"M{x + offset:.1f} {floor:g}V{y:g}h{width:.1f}V{floor:g}z" for x, y in points)


def _path(series: Series, points: list[Point], upper: list[Point]) -> str:
    if not points or series.style == "points":
        return "".join(f"M{x:g} {y:g}h0" for x, y in points)
    if series.style == "step":
        return "M{:g} {:g}".format(*points[0]) + "".join(f"H{x:g}V{y:g}" for x, y in points[1:])
    outline = "M" + " ".join(f"{x:g} {y:g}" for x, y in (*points, *reversed(upper)))
    return outline + "z" if series.style == "band" else outline


def _category_ticks(plot: Plot, axis: Axis) -> list[tuple[float, str]]:
    stride = len(plot.categories) // _MAX_CATEGORY_LABELS + 1
    ticks = ((axis.pixel(index), name) for index, name in enumerate(plot.categories))
    return [(x, name) for x, name in list(ticks)[::stride] if x is not None and LEFT <= x <= RIGHT]
