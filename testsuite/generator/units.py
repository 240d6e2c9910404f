"""What belongs to one unit or one side: symbols, inline functions and static variables."""

from typing import Optional

from .classes import Classes
from .expressions import Known, Role, Scope, Together
from .statements import Made
from .syntax import (
    RUNNING,
    WORD,
    Function,
    Node,
    Place,
    Symbol,
    Variable,
    assign,
    binary,
    block,
    branch,
    call,
    declare,
    do,
    name,
    number,
    returning,
)


class Units(Classes):
    symbols: list[Symbol]

    def words(self, count: int) -> tuple[int, ...]:
        return tuple(self.random.randrange(1000) for _ in range(count))

    def new_symbol(self) -> None:
        self.features.add("symbol")
        variable = Variable("g" + self.new_name(), WORD, self.pick([0, 3, 4]), is_const=True)
        qualifiers = self.pick(["", "", "static "]) + self.pick(["__constant__", "__device__"])
        self.symbols.append(Symbol(variable, qualifiers, self.words(variable.extent or 1)))

    def settings(self) -> tuple[tuple[str, int, tuple[int, ...]], ...]:
        made = []
        for symbol in self.symbols:
            first = self.pick([0, self.random.randrange(len(symbol.starts))])
            if self.chance(0.75):
                made.append((symbol.variable.name, first, self.words(len(symbol.starts) - first)))
        return tuple(made)

    def read_symbol(self, scope: Scope, uniform: bool) -> Node:
        variable = self.pick(self.symbols).variable
        if not variable.extent:
            return name(variable.name)
        known = Known(variable.name, Role.ARRAY, extent=variable.extent)
        return self.part_of(scope, known, uniform)

    def word(self, scope: Scope, uniform: bool = False, depth: int = 2) -> Node:
        if self.symbols and self.chance(0.06):
            return self.read_symbol(scope, uniform)
        return super().word(scope, uniform, depth)

    def first_value(self, scope: Scope) -> Node:
        if self.symbols and self.place is Place.HEADER and self.chance(0.8):
            return binary(self.word(scope, False, 1), "+", self.read_symbol(scope, False))
        return super().first_value(scope)

    def fill_header(self) -> None:
        self.features.add("two_units")
        self.place, self.budget = Place.HEADER, 2
        for _ in range(self.pick([1, 1, 2])):
            self.pure_functions.append(self.new_function(Together.NONE, True))
        if self.chance(0.3):
            self.new_function(Together.NONE)
        if self.has_classes:
            self.new_class()

    def enter(self, place: Place, twin: Optional[Function]) -> None:
        """Starts a unit. The twin is the other unit's function whose head it uses again."""
        self.place = place
        self.pure_functions = [f for f in self.pure_functions if f.place is Place.HEADER]
        if twin:
            self.features.add("same_name")
            self.pure_functions.append(self.new_function(Together.NONE, True, twin))

    def pure_use(self, scope: Scope, function: Function) -> Node:
        arguments = (self.word(scope, False, 0) for _ in function.parameters)
        return do(assign(scope.sink, "+", call("call", function.name, *arguments)))

    def has_running_total(self) -> bool:
        return any(function.name == RUNNING for function in self.functions)

    def running_total(self, scope: Scope) -> Made:
        """One thread calls a function whose static variable the host has a copy of."""
        if not scope.is_kernel or self.place is not Place.MAIN:
            return None
        if not self.has_running_total():
            total = name("total")
            start = declare(Variable("total", WORD, is_static=True), self.fixed_word())
            step = assign(total, "", binary(binary(total, "*", number(3)), "+", name("a")))
            body = block([start, do(step), returning(total)])
            head = f"{self.pick(['', 'inline ', 'static '])}__host__ __device__ unsigned {RUNNING}"
            parameters = (Variable("a", WORD),)
            self.functions.append(Function(RUNNING, head + "(unsigned a)", parameters, WORD, body))
        use = do(assign(scope.sink, "+", call("call", RUNNING, self.word(scope))))
        return [branch(binary(name("id"), "==", number(0)), block([use], "any"))]
