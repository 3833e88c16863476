"""Command-line options that several kinds share."""

import argparse
import re

from gaussct.errors import GaussctError
from gaussct.generate.exact import Exact


def exact(text: str) -> Exact:
    """An argparse `type` for an exact number."""
    try:
        return Exact(text)
    except GaussctError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def identifier(text: str) -> str:
    """An argparse `type` for a name in C or Jasmin."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name: use letters, digits and _")
    return text


def add_sigma(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sigma",
        type=exact,
        required=True,
        help="standard deviation: an exact decimal, or an expression such as '215/sqrt(1220)'",
    )


def add_precision_and_tail(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision", type=int, default=128, metavar="BITS", help="default: %(default)s"
    )
    parser.add_argument(
        "--tail",
        type=exact,
        metavar="T",
        help="cut the law at T·σ from the centre (default: where the precision runs out)",
    )


def add_name(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--name", type=identifier, default=default, help="its name in code (default: %(default)s)"
    )
