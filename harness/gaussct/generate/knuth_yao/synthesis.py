"""Turns a Knuth-Yao tree into a small circuit that returns exactly what its walk returns.

Minimising each output bit as a flat function of the coins costs about two gates a leaf. The tree
has structure that such a minimiser cannot find, and following it costs about one:

1. Bisect for the column where the walk ends, and find the rank of its leaf in that column.
2. Look that column of the probability matrix up.
3. Count along the column to the set bit of that rank. Its row is the magnitude.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from gaussct.generate.knuth_yao.circuit import Circuit
from gaussct.generate.knuth_yao.logic import Bit, Builder
from gaussct.generate.knuth_yao.lookup import BLOCK, NEAR_BITS, Lookup, SmallFunctions
from gaussct.generate.knuth_yao.tree import Tree

_ROWS_PER_STAGE = 16
_GROUP_BITS = 4  # counting in groups of 16 rows takes the fewest gates


@dataclass(frozen=True, slots=True)
class _Leaf:
    column: list[Bit]
    complement_of_rank: list[Bit]
    is_missed: Bit


def synthesise(tree: Tree) -> Circuit:
    builder = Builder(tree.precision)
    leaf = _find_leaf(builder, tree, builder.inputs)
    rows = _read_column(builder, tree, leaf.column)
    row = _find_set_bit(builder, rows, leaf.complement_of_rank)
    magnitude = [bit & ~leaf.is_missed for bit in row[: tree.largest.bit_length()]]
    return builder.finish(magnitude)


def _find_leaf(builder: Builder, tree: Tree, coins: Sequence[Bit]) -> _Leaf:
    """Let v(j) be the first j coins, complemented, as a number. The open nodes are the last of
    their level, so the walk is still open after j coins exactly when v(j) < open_nodes[j].

    Bisection finds the last such j. `window` holds v(j), which is short, and then the coins that
    are still in question, highest bit first. The leaf's rank is 2·open_nodes[j] - 1 - v(j + 1).
    """
    open_nodes = tree.open_nodes()
    width = max(open_nodes).bit_length()
    levels = (tree.precision - 1).bit_length()
    bounds = open_nodes[:-1] + [0] * ((1 << levels) - tree.precision)
    window = [builder.zero] * width + [~coin for coin in coins]
    window += [builder.zero] * ((1 << levels) - tree.precision)
    path = _Path(builder, width)
    last_bound: list[Bit] = []
    for level in range(levels):
        half = 1 << (levels - 1 - level)
        if level <= NEAR_BITS:
            last_bound = path.read(bounds[:: 2 * half])
        bound = path.read(bounds[half :: 2 * half])
        is_open = ~builder.any_of(window[:half]) & builder.less(window[half:][:width][::-1], bound)
        path.append(is_open)
        last_bound = _choose(is_open, bound, last_bound)
        # Where the walk is open the first `half` bits are zero, which saves a gate on each.
        cleared = [window[i] | (is_open & window[half + i]) for i in range(half)]
        window = cleared + _choose(is_open, window[2 * half :], window[half : half + width])
        if half >= _ROWS_PER_STAGE:
            builder.end_stage()
    column, node = path.turns[::-1], window[::-1]
    is_last = ~builder.less(column, builder.constant(tree.precision - 1, levels))
    is_missed = is_last & builder.less(node, builder.constant(open_nodes[-1], width))
    doubled = [builder.zero, *last_bound]
    rank = builder.add([[a, ~b] for a, b in zip(doubled, node, strict=True)])
    builder.end_stage()
    rank_width = max(_GROUP_BITS, (max(map(len, tree.columns)) - 1).bit_length())
    rank += [builder.zero] * rank_width
    return _Leaf(column, [~bit for bit in rank[:rank_width]], is_missed)


class _Path:
    """The turns that bisection has taken, as an address into tables of numbers."""

    def __init__(self, builder: Builder, width: int) -> None:
        self.turns: list[Bit] = []
        self._builder, self._width = builder, width
        self._near = SmallFunctions(builder, [])

    def append(self, turn: Bit) -> None:
        self.turns.append(turn)
        if len(self.turns) <= NEAR_BITS:
            self._near = SmallFunctions(self._builder, self.turns[::-1])

    def read(self, numbers: Sequence[int]) -> list[Bit]:
        """The first turns are the near bits, so that every level shares their functions."""
        later = self.turns[NEAR_BITS:][::-1]
        lookup = Lookup(self._builder, self._near, later)
        blocks = [numbers[i :: 1 << len(later)] for i in range(1 << len(later))]
        blocks = [list(block) * (BLOCK // len(block)) for block in blocks]
        return [
            lookup.read([_truth([number >> bit & 1 for number in block]) for block in blocks])
            for bit in range(self._width)
        ]


def _read_column(builder: Builder, tree: Tree, column: Sequence[Bit]) -> list[Bit]:
    """Returns a bit for each row. Counting stops at a column's last leaf, so a row's table can
    leave out the blocks in which every column ends above it."""
    columns = [set(leaves) for leaves in tree.columns]
    blocks = [columns[i : i + BLOCK] for i in range(0, len(columns), BLOCK)]
    ends = [max(set().union(*block), default=0) for block in blocks]
    rows = range(tree.largest + 1)
    firsts = [next(i for i, end in enumerate(ends) if end >= row) for row in rows]
    tables = [
        [_truth([row in leaves for leaves in block]) for block in blocks[firsts[row] :]]
        for row in rows
    ]
    lookup = Lookup(builder, SmallFunctions(builder, column[:NEAR_BITS]), column[NEAR_BITS:])
    lookup.prepare(tables, len(blocks))
    bits = []
    for row in rows:
        if row % _ROWS_PER_STAGE == 0:
            builder.end_stage()
        bits.append(lookup.read(tables[row], firsts[row]))
    builder.end_stage()
    return bits


def _find_set_bit(builder: Builder, rows: Sequence[Bit], counter: list[Bit]) -> list[Bit]:
    """Returns the index of the row at which adding the rows to `counter` first overflows."""
    size = 1 << _GROUP_BITS
    groups = [rows[i : i + size] for i in range(0, len(rows), size)]
    is_reached = ~builder.zero
    candidates = []
    for number, group in enumerate(groups):
        *after, overflow = _count(builder, counter, group)
        is_here = is_reached & overflow if number + 1 < len(groups) else is_reached
        index = builder.constant(number, len(groups).bit_length())
        padded = [*group, *[builder.zero] * (size - len(group))]
        candidates.append((is_here, [*padded, *counter[:_GROUP_BITS], *index]))
        counter, is_reached = after, is_reached ^ is_here
        if number % 3 == 2 or number + 1 == len(groups):
            builder.end_stage()
    chosen = _choose_one(builder, candidates)
    group, counter = chosen[:size], chosen[size : size + _GROUP_BITS]
    return _bisect_group(builder, group, counter) + chosen[size + _GROUP_BITS :]


def _bisect_group(builder: Builder, group: Sequence[Bit], counter: list[Bit]) -> list[Bit]:
    """As `_find_set_bit`, for 2^len(counter) rows in which the overflow is known to happen."""
    if not counter:
        return []
    lower, upper = group[: len(group) // 2], group[len(group) // 2 :]
    *after, is_lower = _count(builder, counter, lower)
    counter = _choose(is_lower, counter[:-1], after[:-1])
    return [*_bisect_group(builder, _choose(is_lower, lower, upper), counter), ~is_lower]


def _count(builder: Builder, counter: Sequence[Bit], bits: Sequence[Bit]) -> list[Bit]:
    """Returns the counter plus the number of set bits, one bit wider."""
    return builder.add([[counter[0], *bits], *([bit] for bit in counter[1:]), []])


def _choose(condition: Bit, if_set: Sequence[Bit], if_clear: Sequence[Bit]) -> list[Bit]:
    return [condition.choose(a, b) for a, b in zip(if_set, if_clear, strict=True)]


def _choose_one(builder: Builder, candidates: Sequence[tuple[Bit, Sequence[Bit]]]) -> list[Bit]:
    """Returns the bits of the one candidate whose flag is set."""
    chosen = []
    for position in range(len(candidates[0][1])):
        chosen.append(builder.any_of(flag & bits[position] for flag, bits in candidates))
        if len(candidates) > _ROWS_PER_STAGE:
            builder.end_stage()
    return chosen


def _truth(bits: Sequence[int]) -> int:
    return sum(bit << i for i, bit in enumerate(bits))
