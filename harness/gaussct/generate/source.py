"""Pieces of C and Jasmin source text."""

from collections.abc import Iterable, Sequence

WORD_BITS = 64


def word(value: int, position: int) -> int:
    """Returns one 64-bit word of `value`; position 0 is the least significant."""
    return (value >> (WORD_BITS * position)) & ((1 << WORD_BITS) - 1)


def hex_words(words: Iterable[int]) -> list[str]:
    return [f"0x{value:016x}" for value in words]


def initializer(items: Sequence[str], per_line: int = 4) -> str:
    """Returns `{a, b, ...}` over several lines, without a last comma, which Jasmin refuses."""
    lines = (", ".join(items[i : i + per_line]) for i in range(0, len(items), per_line))
    return "{\n    " + ",\n    ".join(lines) + "\n}"
