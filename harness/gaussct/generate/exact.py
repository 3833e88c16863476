"""Real numbers written exactly, such as `1.8205` or `215/sqrt(1220)`.

A double will not do: the nearest one to 1.8205 gives another 72-bit table.
"""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import mpmath

from gaussct.errors import GaussctError

Real: TypeAlias = Any
"""An `mpmath.mpf`, which has no type stubs."""

_OPERATORS: dict[type[ast.AST], Callable[..., Real]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS = {"sqrt": mpmath.sqrt, "ln": mpmath.ln, "exp": mpmath.exp}
_GRAMMAR = "use decimals, + - * / ^, brackets, pi, sqrt(), ln() and exp()"
_MAX_LENGTH = 2000
_MAX_EXPONENT = 4096  # on each step's binary exponent, so that 9^9^9^9 is refused at once


@dataclass(frozen=True, slots=True)
class Exact:
    """An expression that can be evaluated to any precision."""

    text: str

    def __post_init__(self) -> None:
        self.value()

    def __str__(self) -> str:
        return " ".join(self.text.split())

    def __float__(self) -> float:
        with mpmath.workprec(128):
            return float(self.value())

    def value(self) -> Real:
        """Evaluates at mpmath's working precision."""
        source = str(self).replace("^", "**")
        try:
            if len(source) > _MAX_LENGTH or "#" in source:
                raise SyntaxError
            return _evaluate(ast.parse(source, mode="eval").body, source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise GaussctError(f"{self.text!r} is not a number: {_GRAMMAR}") from None
        except ArithmeticError:
            raise GaussctError(f"{self.text!r} is not a real number of a usable size") from None


def floor(value: Real) -> int:
    """Rounds down, taking a value that is an integer but for rounding, like 10 * 0.1, as one."""
    return int(mpmath.floor(value + mpmath.ldexp(abs(value), 16 - mpmath.mp.prec)))


def _evaluate(node: ast.expr, source: str) -> Real:
    match node:
        case ast.Constant(value=int() | float()):
            result = mpmath.mpf(ast.get_source_segment(source, node))
        case ast.Name(id="pi"):
            result = +mpmath.pi
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_evaluate(operand, source))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_evaluate(left, source), _evaluate(right, source))
        case ast.Call(ast.Name(id=name), [argument], []) if name in _FUNCTIONS:
            result = _FUNCTIONS[name](_evaluate(argument, source))
        case _:
            raise SyntaxError
    is_real = isinstance(result, mpmath.mpf) and mpmath.isfinite(result)
    if not is_real or (result and abs(mpmath.mag(result)) > _MAX_EXPONENT):
        raise ArithmeticError
    return result
