"""Prints a circuit, or a tree's probability matrix, as C for the sampler library."""

import heapq
import textwrap
from collections import defaultdict

from gaussct.generate.knuth_yao.circuit import Circuit, Op
from gaussct.generate.knuth_yao.tree import Tree
from gaussct.generate.source import WORD_BITS, hex_words, initializer, word

_EXPRESSIONS = {
    Op.AND: "{} & {}",
    Op.OR: "{} | {}",
    Op.XOR: "{} ^ {}",
    Op.ANDN: "~{} & {}",
    Op.NOT: "~{}",
}
_MAX_NESTING = 48  # C11 promises 63 levels of brackets

_TEMPLATE = """\
#include <gaussct_samplers.h>

// Coins and planes are rows of 256 lanes. A `word` is a whole row, or one quarter of it.
// C(j) is coin j, P(i) is bit i of the magnitude, and m[] carries values between the stages,
// which are kept apart because compilers are slow on long functions.
#define C(j) (*(const word *)(coins + 32 * (j)))
#define P(i) (*(word *)(planes + 32 * (i)))
#define STAGE(target, name, type, body) \\
    target __attribute__((noinline)) static void name( \\
        const uint8_t *coins, type m[], uint8_t *planes) {{ \\
        typedef type word __attribute__((unused)); \\
        (void)coins, (void)m, (void)planes; \\
        body \\
    }}

{bodies}
typedef uint64_t word64 __attribute__((aligned(1), may_alias));
{portable_stages}

static void portable(const uint8_t *coins, uint8_t *planes) {{
    _Alignas(8) word64 m[{slots}];
    for (int quarter = 0; quarter < 4; quarter++, coins += 8, planes += 8) {{
{portable_calls}
    }}
}}

#if defined(__x86_64__) && !defined(GAUSSCT_PORTABLE_ONLY)
#define AVX2 __attribute__((target("avx2")))
typedef uint64_t word256 __attribute__((vector_size(32), aligned(1), may_alias));
{avx2_stages}

static void avx2(const uint8_t *coins, uint8_t *planes) {{
    _Alignas(32) word256 m[{slots}];
{avx2_calls}
}}
#else
#define avx2 NULL
#endif

const gaussct_knuth_yao_circuit {name} = {{1, {precision}, {bits}, portable, avx2}};
"""


def circuit_definition(circuit: Circuit, name: str) -> str:
    """Returns the definition of a `gaussct_knuth_yao_circuit`. Both word sizes share its text."""
    writer = _StageWriter(circuit)
    bodies = [
        f"#define BODY_{i} \\\n" + " \\\n".join(writer.lines(stage)) + "\n"
        for i, stage in enumerate(circuit.stages)
    ]

    def for_each_stage(line: str) -> str:
        return "\n".join(line.format(i) for i in range(len(bodies)))

    return _TEMPLATE.format(
        name=name,
        precision=circuit.inputs,
        bits=len(circuit.outputs),
        slots=max(writer.slots, 1),
        bodies="\n".join(bodies),
        portable_stages=for_each_stage("STAGE(, portable_{0}, word64, BODY_{0})"),
        portable_calls=for_each_stage("        portable_{}(coins, m, planes);"),
        avx2_stages=for_each_stage("STAGE(AVX2, avx2_{0}, word256, BODY_{0})"),
        avx2_calls=for_each_stage("    avx2_{}(coins, m, planes);"),
    )


class _StageWriter:
    """Writes the stages in order. A wire that is read once becomes part of its reader's
    expression; one that outlives its stage gets a slot of m[], which is reused afterwards."""

    def __init__(self, circuit: Circuit) -> None:
        self.slots = 0
        self._circuit = circuit
        self._readers = circuit.readers()
        self._names = {wire: f"C({wire})" for wire in range(circuit.inputs)}
        self._free: list[int] = []
        self._freed_by: dict[int, list[int]] = defaultdict(list)

    def lines(self, stage: range) -> list[str]:
        statements: list[str] = []
        kept: dict[int, str] = {}
        depths: dict[int, int] = defaultdict(int)
        for wire in stage:
            op, a, b = self._circuit.gate(wire)
            expression = _EXPRESSIONS[op].format(self._names[a], self._names[b])
            readers = self._readers[wire]
            planes = [f"P({i})" for i, out in enumerate(self._circuit.outputs) if out == wire]
            outlives = bool(readers) and readers[-1] not in stage
            depth = 1 + max(depths[a], depths[b])
            if len(readers) == 1 and not outlives and not planes and depth < _MAX_NESTING:
                self._names[wire], depths[wire] = f"({expression})", depth
                continue
            if outlives:
                kept[wire] = f"m[{self._take_slot(readers[-1])}]"
            places = planes + ([kept[wire]] if outlives else [])
            if readers and readers[0] in stage:
                self._names[wire] = f"t{len(statements)}"
                places.insert(0, f"word {self._names[wire]}")
            statements.append(" = ".join([*places, expression]) + ";")
        self._names.update(kept)
        for wire in stage:
            for slot in self._freed_by.pop(wire, []):
                heapq.heappush(self._free, slot)
        wrapper = textwrap.TextWrapper(98, initial_indent=" " * 4, subsequent_indent=" " * 8)
        return [line for text in statements for line in wrapper.wrap(text)]

    def _take_slot(self, last_reader: int) -> int:
        if not self._free:
            self._free.append(self.slots)
            self.slots += 1
        slot = heapq.heappop(self._free)
        self._freed_by[last_reader].append(slot)
        return slot


def matrix_definition(tree: Tree, name: str) -> str:
    """Returns the definition of a `gaussct_knuth_yao_matrix`."""
    words = tree.largest // WORD_BITS + 1
    columns = [sum(1 << magnitude for magnitude in column) for column in tree.columns]
    items = hex_words(word(column, position) for column in columns for position in range(words))
    return f"""\
#include <gaussct_samplers.h>

static const uint64_t {name}_columns[] = {initializer(items)};

const gaussct_knuth_yao_matrix {name} = {{
    .version = 1,
    .precision = {tree.precision},
    .words = {words},
    .columns = {name}_columns,
}};
"""
