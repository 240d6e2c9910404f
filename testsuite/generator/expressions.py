"""Random expressions with no side effects. They are usually valid; the model has the last word."""

import random
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import Callable, Optional, Sequence, TypeVar

from .syntax import (
    BYTE,
    FLOAT,
    INT,
    PREFIX,
    WORD,
    Extent,
    Function,
    Node,
    Type,
    binary,
    builtin,
    call,
    cast,
    choice,
    element,
    name,
    number,
    unary,
    volume,
    walk,
)

T = TypeVar("T")
FULL_MASK = number(0xFFFFFFFF, WORD)


class Role(Enum):
    """What a variable holds. Signed arithmetic is done only on small values."""

    WORD = auto()  # Any unsigned.
    SMALL = auto()  # A small value of any type.
    LINEAR = auto()  # Starts as threadIdx.x and an offset, so the translator may bet on that.
    ARRAY = auto()  # Of words, or a pointer to some.
    STRUCT = auto()  # Of two words.
    OBJECT = auto()  # Of a class, whose members are words.
    HIDDEN = auto()  # An inner variable has taken its name.


class Together(IntEnum):
    """Which threads reach a place together."""

    NONE = 0
    WARP = 1
    BLOCK = 2


@dataclass(frozen=True)
class Known:
    name: str
    role: Role
    type: Type = WORD
    is_uniform: bool = False
    is_fixed: bool = False  # No statement may change it, or hide its name.
    extent: int = 0
    is_cursor: bool = False  # A pointer into `in`, which may move on.


@dataclass(frozen=True)
class Scope:
    sink: Node  # A word of the thread's own, into which values go to be seen.
    rank: Node  # The thread's place in its block.
    known: list[Known] = field(default_factory=list)
    together: Together = Together.BLOCK
    mask: Node = FULL_MASK
    jumps: tuple[str, ...] = ()
    unseen_jumps: tuple[str, ...] = ()  # Valid, but kept out of what the translator parses.
    result: Optional[Type] = None
    is_kernel: bool = False
    in_macro: bool = False
    depth: int = 0
    outer_count: int = 0  # How many of `known` are from outside the innermost braces.

    def inner(self, together: Together = Together.BLOCK) -> "Scope":
        return replace(
            self,
            known=list(self.known),
            together=min(self.together, together),
            depth=self.depth + 1,
            outer_count=len(self.known),
        )

    def has(self, word: str) -> bool:
        return any(known.name == word for known in self.known)


class Expressions:
    def __init__(self, source: random.Random, grid: Extent, block: Extent) -> None:
        self.random = source
        self.grid, self.block = grid, block
        self.size = volume(block)
        self.macro_rate = self.pick([0, 0, 0, 0.03, 0.1])
        self.pure_functions: list[Function] = []

    def pick(self, options: Sequence[T]) -> T:
        return self.random.choice(options)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def one_of(self, *makers: Callable[[], Optional[T]]) -> T:
        while (made := self.pick(makers)()) is None:
            pass
        return made

    def visible(self, scope: Scope, roles: tuple[Role, ...], uniform: bool = False) -> list[Known]:
        latest = {known.name: known for known in scope.known}.values()
        return [k for k in latest if k.role in roles and (k.is_uniform or not uniform)]

    def variable(
        self, scope: Scope, role: Role, uniform: bool, to: Optional[Type]
    ) -> Optional[Node]:
        found = self.visible(scope, (role,), uniform)
        if not found:
            return None
        known = self.pick(found[-4:] if self.chance(0.7) else found)
        return name(known.name) if to in (None, known.type) else cast(to or INT, name(known.name))

    def as_macro(self, node: Node, text: str) -> Node:
        names = [inner.value for inner in walk(node) if inner.kind == "name"]
        names = list(filter(str.isidentifier, names))
        return Node("macro", text, (node,), self.pick([None, *names]))

    def disguised(self, node: Node) -> Node:
        if not self.chance(self.macro_rate):
            return node
        if self.chance(0.4):
            return replace(node, text=f"AS_IS({node.text})")
        return self.as_macro(node, "({0})")

    def thread_x(self) -> Node:
        return replace(
            builtin("threadIdx.x"), text="TX" if self.chance(3 * self.macro_rate) else "threadIdx.x"
        )

    def index(self, uniform: bool) -> Node:
        word = self.pick(["blockIdx", "blockDim", "gridDim"] + ["threadIdx"] * 6 * (not uniform))
        return builtin(f"{word}.{self.pick('xxxyyz' if self.size > self.block[0] else 'xxxxxxxy')}")

    def rank(self) -> Node:
        if self.size == self.block[0]:
            return self.thread_x()
        row = builtin("threadIdx.y")
        if self.block[2] > 1:
            row = binary(binary(builtin("threadIdx.z"), "*", builtin("blockDim.y")), "+", row)
        return binary(binary(row, "*", builtin("blockDim.x")), "+", self.thread_x())

    def global_x(self) -> Node:
        factors = self.random.sample([builtin("blockIdx.x"), builtin("blockDim.x")], 2)
        terms = self.random.sample([binary(factors[0], "*", factors[1]), self.thread_x()], 2)
        return binary(terms[0], "+", terms[1])

    def below(self, scope: Scope, limit: int, uniform: bool = False) -> Node:
        """An unsigned that is less than the limit."""
        return binary(self.word(scope, uniform, 1), "%", number(limit, WORD))

    def fixed_word(self) -> Node:
        return number(self.pick([1, 3, 9, 100, 0x9E3779B9, 0xFFFFFFF0]), WORD)

    def member(self, known: Known, index: int) -> Node:
        text = f"{{0}}.{known.type.members[index].name}"
        return Node("member", text, (name(known.name),), index)

    def part_of(self, scope: Scope, known: Known, uniform: bool = False) -> Node:
        whole, fixed = name(known.name), self.random.randrange(known.extent)
        if known.role is Role.STRUCT:
            return Node("member", "{0}." + "xy"[fixed], (whole,), fixed)
        if known.extent == 1 and self.chance(0.7):
            return Node("member", "*{0}", (whole,), 0, PREFIX)
        if self.chance(0.5):
            return element(whole, self.below(scope, known.extent, uniform))
        if not uniform and known.extent >= self.size and self.chance(0.8):
            moved = binary(binary(scope.rank, "+", number(fixed)), "%", number(known.extent))
            mirrored = binary(number(self.size - 1), "-", scope.rank)
            own = name("id") if known.name == "in" else scope.rank
            return element(whole, self.pick([moved, mirrored, own, own]))
        return element(whole, number(fixed))

    def load(self, scope: Scope, uniform: bool) -> Optional[Node]:
        found = self.visible(scope, (Role.ARRAY, Role.STRUCT, Role.OBJECT), uniform)
        return self.part_of(scope, self.pick(found[-2:]), uniform) if found else None

    def small(self, scope: Scope, uniform: bool = False, depth: int = 1) -> Node:
        """An int of a few digits."""

        def part() -> Node:
            return self.small(scope, uniform, depth - 1)

        if depth <= 0 or self.chance(0.5):
            return self.one_of(
                lambda: number(self.pick([-3, -1, 0, 1, 1, 2, 3, 4, 5, 7, 16, 31, 32])),
                lambda: self.variable(scope, Role.SMALL, uniform, INT),
                lambda: self.variable(scope, Role.SMALL, uniform, INT),
                lambda: cast(INT, self.index(uniform)),
            )
        return self.disguised(
            self.one_of(
                lambda: binary(part(), self.pick("+-"), part()),
                lambda: binary(part(), self.pick("*/%"), number(self.pick([2, 3, 5]))),
                lambda: cast(INT, self.below(scope, self.pick([3, 5, 8, 37]), uniform)),
                lambda: call("intrinsic", self.pick(["min", "max"]), part(), part()),
                lambda: choice(self.condition(scope, uniform, 0), part(), part()),
            )
        )

    def word(self, scope: Scope, uniform: bool = False, depth: int = 2) -> Node:
        """An unsigned."""

        def part() -> Node:
            return self.word(scope, uniform, depth - 1)

        def pure_call() -> Optional[Node]:
            if uniform or not self.pure_functions:
                return None
            function = self.pick(self.pure_functions)
            return call("call", function.name, *(part() for _ in function.parameters))

        if depth <= 0 or self.chance(0.3):
            return self.one_of(
                self.fixed_word,
                lambda: self.index(uniform),
                *[lambda: self.variable(scope, Role.WORD, uniform, WORD)] * 3,
                *[lambda: self.variable(scope, Role.LINEAR, uniform, WORD)] * 2,
                *[lambda: self.load(scope, uniform) if depth >= 0 else None] * 2,
            )
        return self.disguised(
            self.one_of(
                *[lambda: binary(part(), self.pick("++-*^^|&"), part())] * 3,
                *[lambda: binary(part(), self.pick("+-^"), self.small(scope, uniform, depth - 1))]
                * 2,
                lambda: binary(
                    part(), self.pick(["<<", ">>", "/", "%"]), number(self.pick([1, 3, 7]))
                ),
                lambda: choice(self.condition(scope, uniform, 0), part(), part()),
                lambda: call("intrinsic", self.pick(["min", "max"]), part(), part()),
                lambda: unary(self.pick("~-"), part()),
                *[pure_call] * 3,
            )
        )

    def linear(self, scope: Scope, may_wrap: bool = True) -> Node:
        """One more in each thread than in the one before it in x, unless it wraps round."""
        start = self.one_of(
            self.thread_x,
            self.global_x,
            lambda: cast(INT, self.thread_x()),
            *[lambda: self.variable(scope, Role.LINEAR, False, None)] * 3,
        )
        style = self.random.random()
        if style < 0.08:
            return self.nearly_linear(scope, start)
        if style < 0.4:
            return start
        offset = self.one_of(
            *[lambda: self.small(scope, True)] * 4,
            lambda: binary(builtin("threadIdx.y"), "*", builtin("blockDim.x")),
            lambda: number(self.pick([0x7FFFFFFD, 0xFFFFFFFD]), WORD) if may_wrap else None,
        )
        return (
            binary(offset, "+", start)
            if self.chance(0.3)
            else binary(start, self.pick("++-"), offset)
        )

    def nearly_linear(self, scope: Scope, start: Node) -> Node:
        """What an analysis could mistake for linear."""
        return self.one_of(
            lambda: binary(self.small(scope, True), "-", start),
            lambda: binary(builtin("threadIdx." + self.pick("yz")), "+", self.small(scope, True)),
            lambda: binary(start, self.pick("+-"), self.thread_x()),
            lambda: binary(start, self.pick("*/%^"), number(3)),
            lambda: cast(BYTE, binary(start, "+", number(250))),
            lambda: choice(self.condition(scope), start, self.thread_x()),
        )

    def guard(self, scope: Scope) -> Node:
        """A comparison that picks a range of threads."""
        index = self.one_of(
            self.thread_x,
            lambda: scope.rank,
            lambda: self.variable(scope, Role.LINEAR, False, None),
            lambda: self.variable(scope, Role.LINEAR, False, None),
        )
        bound = self.one_of(
            lambda: number(self.random.randrange(self.block[0] + 1)),
            lambda: self.small(scope, True),
            lambda: binary(builtin("blockDim.x"), self.pick("/-"), number(2)),
        )
        sign = self.pick(["<", "<", "<=", ">", ">=", "==", "!="])
        if self.chance(0.15):
            lane = self.pick([("%", number(32)), ("&", number(31))])
            index, sign = binary(self.thread_x(), *lane), "=="
        return binary(index, sign, bound) if self.chance(0.8) else binary(bound, sign, index)

    def condition(self, scope: Scope, uniform: bool = False, depth: int = 1) -> Node:
        if depth > 0 and self.chance(0.3):
            first, second = (self.condition(scope, uniform, depth - 1) for _ in range(2))
            both = binary(first, self.pick(["&&", "&&", "||"]), second)
            return unary("!", both) if self.chance(0.15) else both
        if not uniform and self.chance(0.5):
            return self.disguised(self.guard(scope))
        return self.one_of(
            lambda: binary(
                self.small(scope, uniform, 0),
                self.pick(["<", ">=", "!="]),
                self.small(scope, uniform, 0),
            ),
            lambda: binary(self.word(scope, uniform, 0), "&", number(self.pick([1, 2, 8]))),
            lambda: binary(
                binary(self.word(scope, uniform, 0), "%", number(3)),
                self.pick(["==", "!="]),
                number(0),
            ),
        )

    def fingerprint(self, known: Known) -> Node:
        """An unsigned that depends on all of the variable."""
        whole = name(known.name)
        if known.extent:
            text = "{0}.%s" if known.role is Role.STRUCT else "{0}[%s]"
            keys = "xy" if known.role is Role.STRUCT else "0123"[: known.extent]
            parts = [Node("member", text % key, (whole,), i) for i, key in enumerate(keys)]
            if known.role is Role.OBJECT:
                parts = [self.member(known, i) for i in range(known.extent)]
            for part in parts[1:]:
                parts[0] = binary(binary(parts[0], "*", number(5)), "+", part)
            return parts[0]
        if known.type.bits == 64:
            return cast(WORD, binary(whole, "^", binary(whole, ">>", number(29))))
        return cast(WORD, cast(INT, whole) if known.type is FLOAT else whole)
