"""Generate a table, polynomial or circuit, as C or Jasmin."""

import argparse
import sys
from pathlib import Path

from gaussct.generate import registry, shipped

_EXAMPLES = """\
examples:
  gaussct generate cdt --sigma 3.2 --precision 128 --name my_table -o my_table.c
  gaussct generate cdt --sigma '215/sqrt(1220)' --format jasmin
  gaussct generate shipped --check
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    kinds = parser.add_subparsers(dest="kind", metavar="KIND", required=True)
    for name, kind in registry.all_kinds().items():
        about = (kind.__doc__ or name).strip()
        sub = kinds.add_parser(
            name,
            help=about.splitlines()[0].replace("%", "%%"),
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        kind.configure(sub)
        sub.add_argument(
            "-o", "--out", type=Path, metavar="FILE", help="default: the standard output"
        )
    about = "Rewrite the generated files of a gaussct checkout."
    sub = kinds.add_parser("shipped", help=about, description=about)
    sub.add_argument("only", nargs="*", metavar="TEXT", help="only paths that contain a TEXT")
    sub.add_argument("--check", action="store_true", help="write nothing; exit 1 if one is stale")
    sub.add_argument("--root", type=Path, default=Path(), help="the checkout (default: this one)")


def run(args: argparse.Namespace) -> int:
    if args.kind == "shipped":
        return _refresh_shipped(shipped.find_checkout(args.root), args.only, check=args.check)
    text = registry.render(args.kind, args)
    if args.out is None:
        sys.stdout.write(text)
    else:
        shipped.write_file(args.out, text)
    return 0


def _refresh_shipped(root: Path, only: list[str], *, check: bool) -> int:
    files = shipped.shipped_files(only)
    stale = [file for file in files if not file.is_current(root)]
    for file in stale:
        if not check:
            shipped.write_file(root / file.path, file.text())
        print(f"{'stale' if check else 'wrote'}: {file.path}")
    print(f"{len(files) - len(stale)} of {len(files)} generated files were up to date")
    return 1 if check and stale else 0
