"""`gaussct timings`."""

import argparse
from pathlib import Path

from gaussct.commands.criteria import add_criteria_options, criteria_of
from gaussct.commands.output import add_out_option, publish

EXAMPLES = """examples:
  gaussct timings board.csv
  gaussct timings scope.csv --unit us --resolution 0.05
  gaussct timings raw/samplerz-*.timings"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="`class,time` rows, or a file that --raw saved")
    add("--unit", help="of the times: cycles, ns, us, ms or s (default: what the header says)")
    add_criteria_options(parser)
    add_out_option(parser)


def run(args: argparse.Namespace) -> int:
    from gaussct.system.files import require_writable
    from gaussct.timings.run import judge_timings

    require_writable(args.out)
    return publish(judge_timings(args.file, unit=args.unit, **criteria_of(args)), args.out)
