"""The variables of a block's threads, and the expressions that each evaluates for itself."""

from dataclasses import dataclass, field
from typing import Any, Callable, Optional

from ..syntax import (
    BOOL,
    INT,
    KERNELS,
    POINTER,
    WORD,
    Extent,
    Function,
    Node,
    Type,
    Variable,
    volume,
)
from .memory import WARP, Memory
from .numbers import Invalid, Values, arithmetic, common_type, converted, require, truncated
from .unit import Unit

Threads = list[int]


@dataclass
class Binding:
    variable: Variable
    type: Type
    memory: Memory


@dataclass
class Frame:
    """One call of a function, with the threads that have jumped and not yet landed."""

    scopes: list[dict[str, Binding]]
    result: Optional[Type] = None
    is_kernel: bool = False
    returns_reference: bool = False
    results: dict[int, Any] = field(default_factory=dict)
    jumped: dict[str, Threads] = field(default_factory=dict)
    to_destroy: list[tuple[Function, Values, Threads]] = field(default_factory=list)


class Evaluation:
    def __init__(self, unit: Unit, index: Extent, buffers: list[Memory]) -> None:
        case, self.unit = unit.case, unit
        self.size = volume(case.block)
        self.alive = set(range(self.size))
        self.warp_barriers = [0] * -(-self.size // WARP)
        self.buffers = buffers
        self.shared: dict[Variable, Memory] = {}
        self.rounds = 0
        self.is_in_step = False  # A warp's lanes all load, then all store, and then go on.
        self.last_statement = (None, *unit.function(KERNELS[unit.place]).body.parts)[-1]
        self.frame = Frame([{}], is_kernel=True)
        self.builtins: dict[str, list[int]] = {}
        for i, axis in enumerate("xyz"):
            stride = (1, case.block[0], case.block[0] * case.block[1])[i]
            own = [thread // stride % case.block[i] for thread in range(self.size)]
            self.builtins[f"threadIdx.{axis}"] = own
            for word, extent in (
                ("blockIdx", index),
                ("blockDim", case.block),
                ("gridDim", case.grid),
            ):
                self.builtins[f"{word}.{axis}"] = [extent[i]] * self.size

    # Variables and memory

    def bind(self, variable: Variable, of: Type) -> Memory:
        scope = self.frame.scopes[-1]
        require(variable.name not in scope, "a name is declared twice")
        cells = variable.extent or 1
        if variable.is_shared:
            memory = self.shared.setdefault(variable, Memory([None] * cells))
        elif variable.is_static:
            memory = self.unit.statics.setdefault(variable, Memory([None], is_global=True))
        else:
            memory = Memory([None] * (cells * self.size), cells)
        scope[variable.name] = Binding(variable, of, memory)
        return memory

    def initialise(self, variable: Variable, given: Values, threads: Threads) -> None:
        of = variable.type or given[0]
        memory = self.bind(variable, of)
        require(not variable.is_reference or given[0] is of, "a reference has another type")
        for thread, value in zip(threads, converted(given[1], given[0], of)):
            memory.values[thread] = value

    def lookup(self, word: str) -> Binding:
        for scope in reversed(self.frame.scopes):
            if word in scope:
                return scope[word]
        if word not in self.unit.symbols:
            raise Invalid("a name is not declared")
        variable, memory = self.unit.symbols[word]
        return Binding(variable, WORD, memory)

    def call(self, node: Node, threads: Threads) -> Values:
        """What the function returns, which for a reference is a place."""
        raise NotImplementedError

    def place_type(self, node: Node) -> Optional[Type]:
        """None unless the expression is an lvalue."""
        if node.kind == "macro":
            return self.place_type(node.parts[0])
        if node.kind == "call":
            function = self.unit.function(node.value)
            return function.result if function.returns_reference else None
        if node.kind == "choice":
            first, second = map(self.place_type, node.parts[1:])
            return first if first is second else None
        return self.value(node, [])[0] if node.kind in ("name", "element", "member") else None

    def place(self, node: Node, threads: Threads, to_change: bool = False) -> Values:
        if node.kind == "name":
            found = self.lookup(node.value)
            require(not (to_change and found.variable.is_const), "a constant is changed")
            memory = found.memory
            if found.variable.is_reference:
                return found.type, [memory.values[thread] for thread in threads]
            return found.type, [(memory, thread * memory.share) for thread in threads]
        if node.kind in ("element", "member"):
            base = self.value(node.parts[0], threads)
            require(base[0].pointee, "not an array")
            is_fixed = node.kind == "member"
            by = (
                (INT, [node.value] * len(threads))
                if is_fixed
                else self.value(node.parts[1], threads)
            )
            return WORD, arithmetic(base, "+", by)[1]
        require(self.place_type(node), "not an lvalue")
        if node.kind == "macro":
            return self.place(node.parts[0], threads, to_change)
        if node.kind == "call":
            return self.call(node, threads)
        return self.choose(node, threads, lambda arm, some: self.place(arm, some, to_change), False)

    def load(self, places: Values, threads: Threads, kind: str = "read") -> Values:
        for thread, (memory, cell) in zip(threads, places[1]):
            memory.access(cell, kind, thread, self.warp_barriers)
        values = [memory.values[cell] for memory, cell in places[1]]
        require(None not in values, "a value is not set")
        return places[0], values

    def keep_step(self, threads: Threads) -> None:
        for warp in {thread // WARP for thread in threads if self.is_in_step}:
            self.warp_barriers[warp] += 1

    def store(self, places: Values, source: Values, threads: Threads) -> Values:
        values = converted(source[1], source[0], places[0])
        self.keep_step(threads)
        for thread, (memory, cell), value in zip(threads, places[1], values):
            memory.access(cell, "write", thread, self.warp_barriers)
            memory.values[cell] = value
        self.keep_step(threads)
        return places[0], values

    # Expressions

    def value(self, node: Node, threads: Threads) -> Values:
        result: Values = getattr(self, "value_of_" + node.kind)(node, threads)
        return result

    def value_as(self, node: Node, to: Type, threads: Threads) -> list[int]:
        of, values = self.value(node, threads)
        return converted(values, of, to)

    def divide(self, condition: Node, threads: Threads) -> tuple[Threads, Threads]:
        holds = self.value_as(condition, BOOL, threads)
        return (
            [t for t, h in zip(threads, holds) if h],
            [t for t, h in zip(threads, holds) if not h],
        )

    def choose(
        self, node: Node, threads: Threads, find: Callable[[Node, Threads], Values], converts: bool
    ) -> Values:
        sides = self.divide(node.parts[0], threads)
        arms = [find(arm, some) for arm, some in zip(node.parts[1:], sides)]
        of = arms[0][0] if arms[0][0] is arms[1][0] else common_type(arms[0][0], arms[1][0])
        found: dict[int, Any] = {}
        for (source, values), some in zip(arms, sides):
            found.update(zip(some, converted(values, source, of) if converts else values))
        return of, [found[thread] for thread in threads]

    def value_of_number(self, node: Node, threads: Threads) -> Values:
        return node.value[0], [node.value[1]] * len(threads)

    def value_of_builtin(self, node: Node, threads: Threads) -> Values:
        values = self.builtins[node.value]
        return WORD, [values[thread] for thread in threads]

    def value_of_name(self, node: Node, threads: Threads) -> Values:
        found = self.lookup(node.value)
        if found.variable.extent:
            return POINTER, self.place(node, threads)[1]
        if found.variable.is_reference or not found.memory.share:
            return self.load(self.place(node, threads), threads)
        values = [found.memory.values[thread] for thread in threads]
        require(None not in values, "a value is not set")
        return found.type, values

    def value_of_element(self, node: Node, threads: Threads) -> Values:
        return self.load(self.place(node, threads), threads)

    value_of_member = value_of_element

    def value_of_address(self, node: Node, threads: Threads) -> Values:
        of, places = self.place(node.parts[0], threads, True)
        require(of is WORD, "a pointer has another type")
        return POINTER, places

    def value_of_macro(self, node: Node, threads: Threads) -> Values:
        return self.value(node.parts[0], threads)

    def value_of_tokens(self, node: Node, threads: Threads) -> Values:
        return self.value(self.unit.parsed(node), threads)

    def value_of_cast(self, node: Node, threads: Threads) -> Values:
        return node.value, self.value_as(node.parts[0], node.value, threads)

    def value_of_conversion(self, node: Node, threads: Threads) -> Values:
        of, factors = self.value(node.parts[0], threads)
        require(of is INT, "not an int")
        return node.value.to, [truncated(factor, node.value) for factor in factors]

    def value_of_unary(self, node: Node, threads: Threads) -> Values:
        sign, other = {"-": ("*", -1), "~": ("^", -1), "!": ("==", 0)}[node.value]
        return arithmetic(self.value(node.parts[0], threads), sign, (INT, [other] * len(threads)))

    def value_of_binary(self, node: Node, threads: Threads) -> Values:
        left, right = (self.value(part, threads) for part in node.parts)
        require(not left[0].members, "no operator fits")
        return arithmetic(left, node.value, right)

    def value_of_logical(self, node: Node, threads: Threads) -> Values:
        passed, failed = self.divide(node.parts[0], threads)
        holding = set(self.divide(node.parts[1], passed if node.value == "&&" else failed)[0])
        if node.value == "||":
            holding.update(passed)
        return BOOL, [int(thread in holding) for thread in threads]

    def value_of_choice(self, node: Node, threads: Threads) -> Values:
        return self.choose(node, threads, self.value, True)

    def value_of_comma(self, node: Node, threads: Threads) -> Values:
        return [self.value(part, threads) for part in node.parts][-1]

    def value_of_assign(self, node: Node, threads: Threads) -> Values:
        source = self.value(node.parts[1], threads)
        places = self.place(node.parts[0], threads, True)
        if node.value:
            source = arithmetic(self.load(places, threads), node.value, source)
        return self.store(places, source, threads)

    def value_of_increment(self, node: Node, threads: Threads) -> Values:
        step, gives_old = node.value
        places = self.place(node.parts[0], threads, True)
        require(places[0] is not BOOL, "a bool is incremented")
        old = self.load(places, threads)
        new = self.store(places, arithmetic(old, "+", (INT, [step] * len(threads))), threads)
        return old if gives_old else new

    def value_of_intrinsic(self, node: Node, threads: Threads) -> Values:
        if node.value in ("min", "max"):
            (of, left), (other, right) = (self.value(part, threads) for part in node.parts)
            require(of is other and of in (INT, WORD), "no overload fits")
            return of, list(map(min if node.value == "min" else max, left, right))
        words = self.value_as(node.parts[0], WORD, threads)
        if node.value == "__popc":
            return INT, [word.bit_count() for word in words]
        return INT, [(word & -word).bit_length() for word in words]
