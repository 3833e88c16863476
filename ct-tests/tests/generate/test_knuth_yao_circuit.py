"""The synthesised circuit returns what the tree's walk returns."""

import random
from dataclasses import replace

import pytest

from gaussct.generate.exact import Exact
from gaussct.generate.knuth_yao.circuit import Op
from gaussct.generate.knuth_yao.synthesis import synthesise
from gaussct.generate.knuth_yao.tree import Tree

BLISS_BASE = Exact("215/sqrt(1220)")


def run(circuit, strings):
    """Returns the output for each string of coins, given as a number with the first coin on top."""
    coins = zip(*(f"{string:0{circuit.inputs}b}" for string in reversed(strings)), strict=True)
    planes = circuit.evaluate([int("".join(column), 2) for column in coins], len(strings))
    return [
        sum((plane >> lane & 1) << i for i, plane in enumerate(planes))
        for lane in range(len(strings))
    ]


def mistakes(tree, circuit):
    """Tries every leaf, padded with zeros, ones and random coins, and every string with no leaf."""
    rng = random.Random(1)
    cases = [((1 << tree.precision) - 1 - i, 0) for i in range(tree.open_nodes()[-1])]
    for path, length, magnitude in tree.leaves():
        spare = tree.precision - length
        paddings = (0, (1 << spare) - 1, rng.getrandbits(spare))
        cases += [(path << spare | padding, magnitude) for padding in paddings]
    found = run(circuit, [string for string, _ in cases])
    return sum(z != magnitude for z, (_, magnitude) in zip(found, cases, strict=True))


@pytest.mark.parametrize(
    ("precision", "largest", "leaves", "missed", "gates"),
    [(64, 56, 1197, 31, 1700), (96, 69, 2209, 35, 2550), (128, 81, 3448, 37, 3400)],
)
def test_the_bliss_base(precision, largest, leaves, missed, gates):
    tree = Tree.of_gaussian(BLISS_BASE, precision)
    assert tree.largest == largest
    assert len(list(tree.leaves())) == leaves
    assert tree.open_nodes()[-1] == missed
    circuit = synthesise(tree)
    assert len(circuit.gates) <= gates
    assert mistakes(tree, circuit) == 0


@pytest.mark.parametrize(
    ("sigma", "precision", "tail"),
    [
        ("0.25", 256, None),
        ("0.5", 9, None),
        ("1", 33, "1"),
        ("2", 64, None),
        ("3.2", 106, "6"),
        ("19.53", 47, None),
        ("100", 17, None),
    ],
)
def test_other_laws(sigma, precision, tail):
    tree = Tree.of_gaussian(Exact(sigma), precision, tail and Exact(tail))
    assert mistakes(tree, synthesise(tree)) == 0


@pytest.mark.parametrize(("sigma", "precision"), [("0.6", 8), ("2", 11), ("9", 12)])
def test_every_string_of_a_small_tree_against_the_walk(sigma, precision):
    tree = Tree.of_gaussian(Exact(sigma), precision)
    strings = range(1 << precision)
    walked = [tree.walk([int(coin) for coin in f"{s:0{precision}b}"]) for s in strings]
    assert run(synthesise(tree), strings) == walked


def test_one_wrong_gate_is_noticed():
    tree = Tree.of_gaussian(Exact("2"), 64)
    circuit = synthesise(tree)
    gates = list(circuit.gates)
    index = next(i for i in range(len(gates) // 2, len(gates)) if gates[i].op is Op.XOR)
    gates[index] = gates[index]._replace(op=Op.AND)
    assert mistakes(tree, replace(circuit, gates=tuple(gates))) > 0


def test_the_schedule_is_complete_and_has_no_dead_gate():
    circuit = synthesise(Tree.of_gaussian(BLISS_BASE, 64))
    wires = range(circuit.inputs, circuit.inputs + len(circuit.gates))
    readers = circuit.readers()
    assert [wire for stage in circuit.stages for wire in stage] == list(wires)
    assert all(max(circuit.gate(wire)[1:]) < wire for wire in wires)
    assert all(readers[wire] or wire in circuit.outputs for wire in wires)
