"""The tree of a generated program.

A node's `kind`, `value` and `parts` are its meaning, which the model reads. Its `text` is one of
many ways to write that meaning, which only the translator sees.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Iterator, Optional


@dataclass(frozen=True)
class Type:
    name: str
    bits: int = 64
    is_signed: bool = False
    pointee: Optional["Type"] = None
    # Of a class. Its objects are known by their address, so its pointee is WORD.
    members: tuple["Variable", ...] = ()


BOOL = Type("bool", 1)
BYTE = Type("unsigned char", 8)
SHORT = Type("short", 16, True)
INT = Type("int", 32, True)
WORD = Type("unsigned", 32)
LONG = Type("long long", 64, True)
SIZE = Type("unsigned long long", 64)
# Holds only whole numbers that it can hold exactly, so no rounding or contraction shows.
FLOAT = Type("float", 25, True)
POINTER = Type("unsigned*", pointee=WORD)


@dataclass(frozen=True)
class Variable:
    name: str
    type: Optional[Type]  # None is deduced from the initialiser.
    extent: int = 0  # Of an array or a struct.
    is_const: bool = False
    is_reference: bool = False
    is_shared: bool = False
    is_static: bool = False


@dataclass(frozen=True)
class Conversion:
    """A cast of a floating-point number, which is an int times a power of two."""

    to: Type
    exponent: Optional[int]  # None multiplies by infinity.
    is_double: bool


@dataclass(frozen=True)
class Node:
    kind: str
    text: str = ""  # {0}, {1} and so on stand for the parts.
    parts: tuple["Node", ...] = ()
    value: Any = None
    # C++'s precedence: how tightly this binds, and how tightly each part must.
    level: int = 99
    needs: tuple[int, ...] = ()


class Place(Enum):
    """Where a definition stands: in one of the two units, or in the header that both include."""

    HEADER = auto()
    MAIN = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Function:
    """A member function's first parameter is THIS, and its name starts with its class's."""

    name: str
    head: str
    parameters: tuple[Variable, ...]
    result: Optional[Type]
    body: Node
    place: Place = Place.MAIN
    owner: Optional[Type] = None  # The class in which it is defined.
    returns_reference: bool = False


@dataclass(frozen=True)
class Macro:
    """One whose meaning is its text. It has a second body if SWITCH chooses between two."""

    name: str
    parameters: tuple[str, ...]
    bodies: tuple[str, ...]


@dataclass(frozen=True)
class Symbol:
    """A variable of the header, of which each unit has its own."""

    variable: Variable
    qualifiers: str
    starts: tuple[int, ...]


@dataclass(frozen=True)
class Launch:
    unit: Place = Place.MAIN
    constant: Optional[int] = None  # The template argument N.
    # What the host first copies to the unit's symbols: name, first word and values.
    settings: tuple[tuple[str, int, tuple[int, ...]], ...] = ()
    # How the configuration and the argument `m` use a counter: "", "{}", "{}++" or "++{}".
    in_configuration: str = ""
    in_argument: str = ""


@dataclass(frozen=True)
class Transfer:
    """A copy of part of an array, before the launches, or to a host array after them."""

    target: str
    to: int
    source: Optional[str]  # None sets each byte to `start`.
    start: int
    count: int


@dataclass(frozen=True)
class Passed:
    """The kernels' last argument, which is an object."""

    type: Type
    values: tuple[int, ...]
    is_tallied: bool  # It is of a derived class, whose destructor would count calls on the device.


Extent = tuple[int, int, int]


@dataclass(frozen=True)
class Case:
    """One or two units, each with a kernel `(in, out, aux, bins, n, m)`, and their launches."""

    seed: int
    functions: tuple[Function, ...]
    grid: Extent
    block: Extent
    n: int
    m: int
    launches: tuple[Launch, ...]  # A later one reads the one before's `out`.
    macros: tuple[Macro, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    passed: Optional[Passed] = None
    host_calls: tuple[int, ...] = ()  # The host calls RUNNING with each, round the launches.
    has_plain_host: bool = False


BINS = 8
SWITCH = "SWITCH"  # The macro that is undefined for translation, and then built both ways.
THIS = "(*this)"
RUNNING = "running"  # The host-device function that has a static variable.
KERNELS = {Place.MAIN: "kernel", Place.OTHER: "second"}
EMPTY = Node("sequence")
LEVELS = {
    "*": 13,
    "/": 13,
    "%": 13,
    "+": 12,
    "-": 12,
    "<<": 11,
    ">>": 11,
    "<": 9,
    "<=": 9,
    ">": 9,
    ">=": 9,
    "==": 8,
    "!=": 8,
    "&": 7,
    "^": 6,
    "|": 5,
    "&&": 4,
    "||": 3,
}
PREFIX = 15


def volume(extent: Extent) -> int:
    return extent[0] * extent[1] * extent[2]


def number(value: int, of: Type = INT) -> Node:
    text = str(value) if of is INT else f"{value}u" if value < 1000 else f"{value:#x}u"
    return Node("number", text, value=(of, value), level=PREFIX if value < 0 else 99)


def name(text: str) -> Node:
    return Node("name", text, value=text)


def builtin(text: str) -> Node:
    return Node("builtin", text, value=text)


def binary(left: Node, operator: str, right: Node) -> Node:
    level = LEVELS[operator]
    kind = "logical" if operator in ("&&", "||") else "binary"
    return Node(kind, f"{{0}} {operator} {{1}}", (left, right), operator, level, (level, level + 1))


def unary(operator: str, operand: Node) -> Node:
    return Node("unary", operator + "{0}", (operand,), operator, PREFIX, (PREFIX + 1,))


def cast(to: Type, operand: Node) -> Node:
    return Node("cast", f"({to.name}){{0}}", (operand,), to, PREFIX, (PREFIX,))


def choice(condition: Node, first: Node, second: Node) -> Node:
    return Node("choice", "{0} ? {1} : {2}", (condition, first, second), None, 2, (3, 2, 3))


def element(array: Node, index: Node) -> Node:
    return Node("element", "{0}[{1}]", (array, index), needs=(PREFIX + 1, 0))


def assign(target: Node, operator: str, source: Node) -> Node:
    return Node("assign", f"{{0}} {operator}= {{1}}", (target, source), operator, 2, (3, 2))


def increment(target: Node, text: str = "++{0}") -> Node:
    meaning = (1 if "+" in text else -1, text.startswith("{"))
    return Node("increment", text, (target,), meaning, PREFIX, (PREFIX + 1,))


def call(kind: str, function: str, *arguments: Node) -> Node:
    holes = ", ".join(f"{{{i}}}" for i in range(len(arguments)))
    return Node(kind, f"{function}({holes})", arguments, function, needs=(2,) * len(arguments))


def do(expression: Node) -> Node:
    return Node("do", "{0};", (expression,))


def block(statements: list[Node], unbraced: str = "") -> Node:
    """Its braces are left out where `unbraced` allows: round one "simple" statement, round
    "any" one statement, or round the statements of a "case"."""
    return Node("block", parts=tuple(statements), value=unbraced)


def branch(condition: Node, first: Node, second: Optional[Node] = None) -> Node:
    if second is None:
        return Node("if", "if ({0}) {1}", (condition, first))
    # Without braces, an inner `if` could take the `else`.
    first = replace(first, value=first.value and "simple")
    return Node("if", "if ({0}) {1} else {2}", (condition, first, second))


def counted(start: Node, condition: Node, step: Node, body: Node) -> Node:
    first = ";" if start is EMPTY else "{0}"
    return Node("loop", f"for ({first} {{1}}; {{2}}) {{3}}", (start, condition, step, body), True)


def declare(variable: Variable, start: Optional[Node], spelled: str = "") -> Node:
    spelled = spelled or (variable.type.name if variable.type else "auto")
    head = f"{'const ' * variable.is_const}{spelled}{'&' * variable.is_reference} {variable.name}"
    head = "static " * variable.is_static + head
    if start is None:
        return Node("declare", head + ";", (), variable)
    return Node("declare", head + " = {0};", (start,), variable, needs=(2,))


def returning(result: Node) -> Node:
    return Node("return", "return {0};", (result,))


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)
