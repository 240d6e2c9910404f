"""The tree of a generated kernel, and its CUDA text.

A node's `kind`, `value` and `parts` are its meaning, which the model reads. Its `text` is one of
many ways to write that meaning, which only the translator sees.
"""

import re
from dataclasses import dataclass, replace
from textwrap import indent
from typing import Any, Iterator, Optional


@dataclass(frozen=True)
class Type:
    name: str
    bits: int = 64
    is_signed: bool = False
    pointee: Optional["Type"] = None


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


@dataclass(frozen=True)
class Node:
    kind: str
    text: str = ""  # {0}, {1} and so on stand for the parts.
    parts: tuple["Node", ...] = ()
    value: Any = None
    # C++'s precedence: how tightly this binds, and how tightly each part must.
    level: int = 99
    needs: tuple[int, ...] = ()


@dataclass(frozen=True)
class Function:
    name: str
    head: str
    parameters: tuple[Variable, ...]
    result: Optional[Type]
    body: Node


Extent = tuple[int, int, int]


@dataclass(frozen=True)
class Case:
    """A kernel `(in, out, aux, bins, n, m)` with its device functions and its launches."""

    seed: int
    functions: tuple[Function, ...]  # The kernel is the last.
    grid: Extent
    block: Extent
    n: int
    m: int
    # The template argument N of each launch, or None. A later launch reads the one before's `out`.
    launches: tuple[Optional[int], ...]
    has_plain_host: bool = False


BINS = 8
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
    if start is None:
        return Node("declare", head + ";", (), variable)
    return Node("declare", head + " = {0};", (start,), variable, needs=(2,))


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def declares(node: Node) -> bool:
    return node.kind in ("declare", "declarators") or (
        node.kind in ("sequence", "macro") and any(map(declares, node.parts))
    )


class Printer:
    """Writes one case. Its macros have `prefix` in their names, since cases share a unit."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.macros: list[str] = []

    def functions(self, case: Case) -> str:
        bodies = [f"{function.head} {self.text(function.body)}\n" for function in case.functions]
        return "\n".join(self.macros + bodies)

    def text(self, node: Node) -> str:
        if node.kind == "block":
            return self.block(node)
        if node.kind == "macro":
            return self.macro(node)
        parts = [self.text(part) for part in node.parts]
        if node.kind == "sequence":
            return (node.text or "{0}").format("\n".join(parts))
        for i, level in enumerate(node.needs):
            if node.parts[i].level < level:
                parts[i] = f"({parts[i]})"
        return node.text.format(*parts)

    def block(self, node: Node) -> str:
        lines = "\n".join(map(self.text, node.parts))
        kinds = [part.kind for part in node.parts]
        simple = ("do", "break", "continue", "return")
        allowed = {"simple": simple, "any": (*simple, "if", "loop")}.get(node.value, ())
        if len(kinds) == 1 and kinds[0] in allowed and not lines.startswith("#"):
            return lines
        if node.value == "case" and kinds and not any(map(declares, node.parts)):
            return "\n" + indent(lines, "  ")
        return "{\n" + indent(lines, "  ") + "\n}"

    def macro(self, node: Node) -> str:
        """Moves the code into a macro. The variable that `value` names becomes its argument."""
        body = node.text.format(self.text(node.parts[0]))
        used = f"{self.prefix}_M{len(self.macros)}"
        defined = used
        if node.value:
            body = re.sub(rf"(?<![\w.]){node.value}\b", "given", body)
            defined, used = f"{used}(given)", f"{used}({node.value})"
        self.macros.append(f"#define {defined} " + body.replace("\n", " \\\n  "))
        return used
