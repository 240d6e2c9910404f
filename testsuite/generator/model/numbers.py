"""The arithmetic of C++, which refuses whatever is undefined."""

import operator
from typing import Any, Callable

from ..syntax import BOOL, FLOAT, INT, Type

Values = tuple[Type, list[Any]]  # One for each of some threads; an address is (Memory, cell).


class Invalid(Exception):
    """The program does not compile, has no one result, or takes too long."""


def require(condition: Any, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def promoted(of: Type) -> Type:
    return INT if of.bits < 32 and of is not FLOAT else of


def common_type(first: Type, second: Type) -> Type:
    if FLOAT in (first, second):
        return FLOAT
    return max(promoted(first), promoted(second), key=lambda t: (t.bits, not t.is_signed))


def fitted(values: list[int], to: Type) -> list[int]:
    """The results of arithmetic in a type: unsigned ones wrap round, and signed ones must fit."""
    if not to.is_signed:
        return [value % (1 << to.bits) for value in values]
    limit = 1 << to.bits - 1
    require(not values or -limit <= min(values) and max(values) < limit, "overflow")
    return values


def converted(values: list[Any], source: Type, to: Type) -> list[Any]:
    require(source.pointee is to.pointee, "a pointer is mixed with a number")
    if source is to:
        return values
    if to is BOOL:
        return [int(value != 0) for value in values]
    if FLOAT in (source, to):
        require(fitted(values, to) == values, "overflow")
        return values
    half = 1 << to.bits - 1 if to.is_signed else 0
    mask = (1 << to.bits) - 1
    return [(value + half & mask) - half for value in values]


def quotient(a: int, b: int) -> int:
    require(b != 0, "division by zero")
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


Operations = dict[str, Callable[[int, int], int]]
EXACT: Operations = {"+": operator.add, "-": operator.sub, "*": operator.mul}
INTEGRAL: Operations = {
    "/": quotient,
    "%": lambda a, b: a - quotient(a, b) * b,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
COMPARISONS: Operations = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def arithmetic(left: Values, sign: str, right: Values) -> Values:
    if left[0].pointee:
        require(sign == "+" and right[0] is not FLOAT and not right[0].pointee, "not an offset")
        return left[0], [(memory, cell + by) for (memory, cell), by in zip(left[1], right[1])]
    of = promoted(left[0]) if sign in ("<<", ">>") else common_type(left[0], right[0])
    require(FLOAT not in (of, right[0]) or sign in EXACT or sign in COMPARISONS, "not an integer")
    if sign in ("<<", ">>"):
        require(all(0 <= by < of.bits for by in right[1]), "a shift is too wide")
        require(sign == ">>" or min(left[1], default=0) >= 0, "a negative value is shifted")
        shift = operator.lshift if sign == "<<" else operator.rshift
        return of, fitted(list(map(shift, left[1], right[1])), of)
    first, second = converted(left[1], left[0], of), converted(right[1], right[0], of)
    if sign in COMPARISONS:
        return BOOL, list(map(int, map(COMPARISONS[sign], first, second)))
    return of, fitted(list(map(EXACT.get(sign) or INTEGRAL[sign], first, second)), of)
