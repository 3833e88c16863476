"""`gaussct dudect`."""

import argparse
import shlex
from pathlib import Path
from typing import Any

from gaussct.commands.criteria import add_criteria_options, criteria_of, criteria_settings
from gaussct.commands.options import add_build_options
from gaussct.commands.output import add_out_option, publish

EXAMPLES = """examples:
  gaussct dudect dut_compare.c
  gaussct dudect dut_aes.c aes.c -I include -D ROUNDS=10 --cc clang --opt=-O3
  gaussct dudect dut_curve.c libcurve.a --measurements 50000 --budget 60"""

_PASSED_ON = (
    ("-I", "DIR", "cflags", "an include folder"),
    ("-D", "NAME[=VALUE]", "cflags", "a macro"),
    ("-L", "DIR", "ldflags", "a folder of libraries"),
    ("-l", "NAME", "ldflags", "a library"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add = parser.add_argument
    add("sources", nargs="+", type=Path, metavar="SOURCE", help="the harness, then what it tests")
    add_build_options(parser)
    for option, value, flags, meaning in _PASSED_ON:
        add(option, action="append", dest=flags, type=option.__add__, metavar=value, help=meaning)
    for flags in ("cflags", "ldflags"):
        written = f"more flags, written --{flags}='...'"
        add(f"--{flags}", action="extend", type=shlex.split, metavar="FLAGS", help=written)
    add("--budget", type=float, metavar="SECONDS", help="the longest that one test may take")
    add_criteria_options(parser)
    add("--seed", type=int, default=1, metavar="N", help="of randombytes (default: %(default)s)")
    add("--raw", type=Path, metavar="DIR", help="save the raw measurements here")
    add_out_option(parser)


def run(args: argparse.Namespace) -> int:
    from gaussct.build.toolchain import choose_builds
    from gaussct.engine.conditions import Stopwatch, report_of, tool_versions
    from gaussct.system.files import require_writable
    from gaussct.system.workspace import open_workspace
    from gaussct.timing.dudect import run_dudect

    require_writable(args.out)
    stopwatch = Stopwatch()
    flags: dict[str, Any] = {"cflags": args.cflags or [], "ldflags": args.ldflags or []}
    options = {name: vars(args)[name] for name in ("cc", "opt", "budget", "seed", "raw")}
    results = run_dudect(args.sources, **criteria_of(args) | flags | options)
    with open_workspace() as workspace:
        tools = tool_versions(workspace, choose_builds(workspace, args.cc, args.opt))
    settings = [*flags["cflags"], *flags["ldflags"], *criteria_settings(args, "budget")]
    conditions = stopwatch.conditions(tools, seed=args.seed, settings=settings)
    return publish(report_of(results, conditions), args.out)
