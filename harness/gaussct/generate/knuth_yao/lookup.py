"""Tables as logic, at about one gate for four bits (after Lupanov, 1958).

The address is split into three near bits and a block number. Within a block a table is one of the
256 functions of the near bits; all tables share those, at one gate each. Then a table is

    f[last] ^ (block < last) & (f[last - 1] ^ (block < last - 1) & (...))

where each f is the difference between two neighbouring blocks: two gates for eight entries.
"""

from collections.abc import Sequence
from itertools import pairwise

from gaussct.generate.knuth_yao.logic import Bit, Builder

NEAR_BITS = 3
BLOCK = 1 << NEAR_BITS
_ALL = (1 << BLOCK) - 1
_VARIABLES = (0b10101010, 0b11001100, 0b11110000)


class SmallFunctions:
    """Functions of up to three bits, named by their truth tables and built when first used."""

    def __init__(self, builder: Builder, near: Sequence[Bit]) -> None:
        self._known: dict[int, Bit] = {}
        self._learn(0, builder.zero)
        for truth, bit in zip(_VARIABLES, [*near, *[builder.zero] * NEAR_BITS], strict=False):
            self._learn(truth, bit)

    def get(self, truth: int) -> Bit:
        if truth not in self._known:
            self._learn(truth, self._in_one_gate(truth) or self._by_expansion(truth))
        return self._known[truth]

    def _learn(self, truth: int, bit: Bit) -> None:
        self._known[truth], self._known[truth ^ _ALL] = bit, ~bit

    def _in_one_gate(self, truth: int) -> Bit | None:
        """Prefers the newest operand, which is still in a register."""
        known = self._known
        for a in reversed(known):
            if a ^ truth in known:
                return known[a] ^ known[a ^ truth]
        for wanted in (truth, truth ^ _ALL):
            covers = [a for a in known if a & wanted == wanted]
            for a, b in ((a, b) for a in covers for b in covers if a & b == wanted):
                both = known[a] & known[b]
                return both if wanted == truth else ~both
        return None

    def _by_expansion(self, truth: int) -> Bit:
        """f = f(x = 0) ^ x & (f(x = 0) ^ f(x = 1)), on the last variable x that matters."""
        for position, variable in reversed(list(enumerate(_VARIABLES))):
            clear = truth & ~variable
            base = clear | clear << (1 << position)
            if change := (truth ^ base) & variable:
                slope = self.get(change | change >> (1 << position))
                self._learn(change, self._known.get(change) or self.get(variable) & slope)
                return self.get(base) ^ self.get(change)
        raise AssertionError("constants are known from the start")


class Lookup:
    """Reads one-bit tables at one address. A table is its blocks' truth tables, in order."""

    def __init__(self, builder: Builder, near: SmallFunctions, block: Sequence[Bit]) -> None:
        self._builder, self._near, self._block = builder, near, block

    def prepare(self, tables: Sequence[Sequence[int]], blocks: int) -> None:
        """Builds what the tables share, so that it is scheduled ahead of them."""
        needed = {t ^ _ALL * (t & 1) for table in tables for t in _differences(table)}
        minterms = [1 << i for i in range(1, BLOCK)]
        # In Gray's order each function is the one before it, XOR one of the seven minterms.
        gray = [(i ^ i >> 1) << 1 for i in range(1 << (BLOCK - 1))]
        for truth in minterms + [truth for truth in gray if truth in needed]:
            self._near.get(truth)
        for number in range(1, blocks):
            self._is_below(number)

    def read(self, table: Sequence[int], first_block: int = 0) -> Bit:
        """`table` starts at `first_block`; below that, the result may be anything."""
        value = self._builder.zero
        for number, truth in enumerate(_differences(table), start=first_block):
            value = (value & self._is_below(number)) ^ self._near.get(truth)
        return value

    def _is_below(self, number: int) -> Bit:
        """Upright, it is never the negated operand of an ANDN, so it may stay in memory."""
        builder = self._builder
        below = builder.less(self._block, builder.constant(number, len(self._block)))
        return builder.on_own_wire(below)


def _differences(table: Sequence[int]) -> list[int]:
    return [a ^ b for a, b in pairwise([*table, 0])]
