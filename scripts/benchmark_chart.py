"""benchmark_chart.py BENCH_JSON TARGET... > chart.svg: draws the manual's bar charts."""

import sys
from xml.sax.saxutils import escape

from gaussct.report.model import Benchmark
from gaussct.report.store import read_benchmarks

WIDTH, LEFT, BARS, ROW = 680, 190, 400, 24
SAMPLER, COINS = "#1f6fd0", "#f0b27a"


def bar(y: int, cycles: float, scale: float, colour: str) -> str:
    return f'<rect x="{LEFT}" y="{y}" width="{cycles * scale:.1f}" height="16" fill="{colour}"/>'


def text(x: float, y: int, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y + 13}" text-anchor="{anchor}">{escape(words)}</text>'


def chart(rows: list[Benchmark]) -> str:
    scale = BARS / max(row.cycles_per_sample_with_coins for row in rows)
    height = ROW * (len(rows) + 1) + 12
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(
            LEFT, 6, f"cycles a sample: without coins (dark) / with {rows[0].coin_source} (light)"
        ),
    ]
    for number, row in enumerate(rows, 1):
        y, alone, whole = ROW * number + 8, row.cycles_per_sample, row.cycles_per_sample_with_coins
        parts += [
            text(LEFT - 8, y, row.target, "end"),
            bar(y, whole, scale, COINS),
            bar(y, alone, scale, SAMPLER),
            text(LEFT + max(alone, whole) * scale + 6, y, f"{alone:.0f} / {whole:.0f}"),
        ]
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    measured = {row.target: row for row in read_benchmarks(sys.argv[1]).results}
    print(chart([measured[name] for name in sys.argv[2:]]))
