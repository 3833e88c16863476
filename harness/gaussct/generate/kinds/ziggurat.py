"""The rectangles of a discrete Ziggurat, with 106-bit heights, out to 13σ.

For thousands of rectangles, gaussct_ziggurat_build makes the same table at run time.
"""

import argparse

from gaussct.generate import options, ziggurat

SHIPPED: dict[str, str] = {}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_sigma(parser)
    parser.add_argument(
        "--rectangles", type=int, default=256, metavar="M", help="default: %(default)s"
    )
    options.add_name(parser, "ziggurat_table")


def render(args: argparse.Namespace) -> str:
    table = ziggurat.partition(args.sigma, args.rectangles)
    size, top = table.size / ziggurat.ONE, table.y[0] / ziggurat.ONE
    about = f"// Rectangles of size {size:.6f}, which reach a height of {top:.6f}."
    return f"{about}\n{ziggurat.c_definition(table, args.name)}"
