"""Prints a circuit as two Jasmin exports with the signature of a `gaussct_knuth_yao_fn`."""

import textwrap
from collections.abc import Callable, Iterator

from gaussct.generate.knuth_yao.arrange import andn_in_place, interleaved
from gaussct.generate.knuth_yao.circuit import Circuit, Op
from gaussct.generate.knuth_yao.registers import Allocation, Place, Step, allocate

ROW_BYTES = 32
# Of the 15 that Jasmin can assign, two hold the pointers and one counts the passes.
WORD_REGISTERS = 12
VECTOR_REGISTERS = 16
# The scalar code is faster with fewer operands in memory, even at the price of more instructions.
_WORD_READS_WORTH_A_LOAD = 2

_OPERATORS = {Op.AND: "&", Op.OR: "|", Op.XOR: "^"}

_TEMPLATE = """\
// Both exports read {precision} secret rows of 32 bytes at `coins`, and write {bits} at `planes`.
// r0, r1, ... are registers, and m0, m1, ... hold the wires that do not fit in them.

u256 {name}_ONES = -1;

// 64 of the lanes.
inline fn __{name}_quarter(reg u64 coins, reg u64 planes) {{
{word_body}
}}

{types}
export fn {name}_portable(reg u64 coins, reg u64 planes) {{
  _ = #init_msf();
  reg u64 quarter = 0;
  while (quarter < 4) {{
    __{name}_quarter(coins, planes);
    coins += 8;
    planes += 8;
    quarter += 1;
  }}
}}

{types}
export fn {name}_avx2(reg u64 coins, reg u64 planes) {{
  _ = #init_msf();
{vector_body}
}}
"""
_TYPES = """\
#[ct = "public × public → ()", sct = "transient × transient → ()"]
#[safetyparam = ";"]"""


def circuit_definition(circuit: Circuit, name: str) -> str:
    """Returns a .jazz source that exports NAME_portable and NAME_avx2."""
    arranged = interleaved(circuit)
    words = allocate(andn_in_place(arranged), WORD_REGISTERS, _WORD_READS_WORTH_A_LOAD)
    vectors = allocate(arranged, VECTOR_REGISTERS)
    return _TEMPLATE.format(
        name=name,
        precision=circuit.inputs,
        bits=len(circuit.outputs),
        types=_TYPES,
        word_body=_body(words, "u64", _word_statements),
        vector_body=_body(vectors, "u256", lambda step: _vector_statements(step, f"{name}_ONES")),
    )


def _body(allocation: Allocation, word: str, statements: Callable[[Step], Iterator[str]]) -> str:
    used = sorted({step.to.number for step in allocation.steps if step.to.kind == "register"})
    lines = [f"reg {word} {', '.join(f'r{number}' for number in used)};"]
    if slots := ", ".join(f"m{number}" for number in range(allocation.slots)):
        lines += textwrap.wrap(f"stack {word} {slots};", 98, subsequent_indent="  ")
    # A no-break space keeps each statement on one line.
    text = " ".join(s.replace(" ", "\xa0") for step in allocation.steps for s in statements(step))
    lines += [line.replace("\xa0", " ") for line in textwrap.wrap(text, 98)]
    return textwrap.indent("\n".join(lines), "  ")


def _word_statements(step: Step) -> Iterator[str]:
    """The first x86-64 has only instructions that overwrite an operand, and no ANDN."""
    to, a, b = (_spell(place, "u64") for place in (step.to, step.a, step.b or step.a))
    if to != a:
        yield f"{to} = {a};"
    if step.op in (Op.NOT, Op.ANDN):
        yield f"{to} = !{to};"
    if step.op is Op.ANDN:
        yield f"{to} &= {b};"
    elif step.op in _OPERATORS:
        yield f"{to} {_OPERATORS[step.op]}= {b};"


def _vector_statements(step: Step, ones: str) -> Iterator[str]:
    to, a, b = (_spell(place, "u256") for place in (step.to, step.a, step.b or step.a))
    if step.op is None:
        yield f"{to} = {a};"
    elif step.op is Op.NOT:
        yield f"{to} = {a} ^ {ones};"
    elif step.op is Op.ANDN:
        yield f"{to} = #VPANDN_256({a}, {b});"
    else:
        yield f"{to} = {a} {_OPERATORS[step.op]} {b};"


def _spell(place: Place, word: str) -> str:
    if place.kind == "register":
        return f"r{place.number}"
    if place.kind == "slot":
        return f"m{place.number}"
    return f"[:{word} {place.kind}s + {ROW_BYTES * place.number}]"
