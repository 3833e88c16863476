"""The circuit of `generate knuth-yao` in Jasmin, for 64-bit words and for AVX2."""

import argparse

from gaussct.generate import options
from gaussct.generate.knuth_yao import emit_jasmin
from gaussct.generate.knuth_yao.synthesis import synthesise
from gaussct.generate.knuth_yao.tree import Tree

SHIPPED = {
    "jasmin/knuth_yao_bliss128.jazz": "--sigma 215/sqrt(1220) --name gaussct_jasmin_bliss128",
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_sigma(parser)
    options.add_precision_and_tail(parser)
    options.add_name(parser, "knuth_yao")


def render(args: argparse.Namespace) -> str:
    circuit = synthesise(Tree.of_gaussian(args.sigma, args.precision, args.tail))
    return f"// {len(circuit.gates)} gates.\n{emit_jasmin.circuit_definition(circuit, args.name)}"
