"""The arithmetic of C++ and, where that is undefined, of the PTX manual. It refuses the rest."""

import operator
from fractions import Fraction
from typing import Any, Callable

from ..syntax import BOOL, FLOAT, INT, Conversion, Type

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
    """The results of arithmetic in a type. Integers wrap round, and a float must be exact."""
    half = 1 << to.bits - 1 if to.is_signed else 0
    wrapped = [(value + half) % (1 << to.bits) - half for value in values]
    require(to is not FLOAT or wrapped == values, "a float is rounded")
    return wrapped


def truncated(factor: int, conversion: Conversion) -> int:
    """`cvt.rzi` clamps to the destination. A NaN gives 0, unless the source is .f64 or the
    destination has 64 bits, where it gives the top bit. nvcc takes a narrow type from 32 bits."""
    require(abs(factor) < 1 << 24, "a float is rounded")
    to, bits = conversion.to, max(conversion.to.bits, 32)
    least = -(1 << bits - 1) if to.is_signed else 0
    if conversion.exponent is None and factor == 0:
        return fitted([(conversion.is_double or bits == 64) << bits - 1], to)[0]
    exponent = 128 if conversion.exponent is None else conversion.exponent
    exact = int(factor * Fraction(2) ** exponent)
    return fitted([min(max(exact, least), least + (1 << bits) - 1)], to)[0]


def converted(values: list[Any], source: Type, to: Type) -> list[Any]:
    require(source.pointee is to.pointee, "a pointer is mixed with a number")
    if source is to:
        return values
    if to is BOOL:
        return [int(value != 0) for value in values]
    require(source is not FLOAT or fitted(values, to) == values, "a float is out of range")
    return fitted(values, to)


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
        # `shl` and `shr` take the count as .u32, and clamp it to the width.
        counts = [min(by % (1 << 32), of.bits) for by in right[1]]
        shift = operator.lshift if sign == "<<" else operator.rshift
        return of, fitted(list(map(shift, left[1], counts)), of)
    first, second = converted(left[1], left[0], of), converted(right[1], right[0], of)
    if sign in COMPARISONS:
        return BOOL, list(map(int, map(COMPARISONS[sign], first, second)))
    return of, fitted(list(map(EXACT.get(sign) or INTEGRAL[sign], first, second)), of)
