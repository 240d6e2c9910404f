"""Calls, and the objects that they make, copy and destroy. An object's value is its address."""

from dataclasses import replace

from ..syntax import THIS, WORD, Function, Node, Type, Variable
from .collectives import Collectives
from .evaluation import Frame, Threads
from .memory import Memory
from .numbers import Values, converted, require


def member_places(objects: Values, index: int) -> Values:
    of = objects[0].members[index].type or WORD
    return of, [(memory, cell + index) for memory, cell in objects[1]]


class Calls(Collectives):
    def run_sequence(self, node: Node, threads: Threads) -> Threads:
        raise NotImplementedError

    def new_objects(self, of: Type, threads: Threads) -> Values:
        count = len(of.members)
        memory = Memory([None] * (count * self.size), count)
        return of, [(memory, thread * count) for thread in threads]

    def copy_members(self, target: Values, source: Values, threads: Threads) -> None:
        require(target[0] is source[0] and source[0].members, "not of one class")
        for i in range(len(source[0].members)):
            values = self.load(member_places(source, i), threads)
            self.store(member_places(target, i), values, threads)

    def own_objects(self, node: Node, threads: Threads) -> Values:
        """A prvalue is the object itself, since C++17 elides that copy. An lvalue is copied."""
        source = self.value(node, threads)
        if not self.place_type(node):
            return source
        made = self.new_objects(source[0], threads)
        if copier := self.unit.functions.get(f"{source[0].name}::copy"):
            self.invoke(copier, [made, source], threads)
        else:
            self.copy_members(made, source, threads)
        return made

    def argument(self, variable: Variable, node: Node, threads: Threads) -> Values:
        if variable.type and variable.type.members:
            given = (self.value if variable.is_reference else self.own_objects)(node, threads)
            require(given[0] is variable.type, "not of one class")
            return given
        if not variable.is_reference:
            return self.value(node, threads)
        if not variable.is_const or self.place_type(node) is variable.type:
            return self.place(node, threads, not variable.is_const)
        temporary = Memory([None] * self.size, 1)
        places = (variable.type or WORD, [(temporary, thread) for thread in threads])
        self.store(places, self.value(node, threads), threads)
        return places

    def result(self, node: Node, threads: Threads) -> list[int]:
        variable = Variable("", self.frame.result, is_reference=self.frame.returns_reference)
        of, values = self.argument(variable, node, threads)
        return converted(values, of, variable.type or of)

    def define(self, variable: Variable, given: Values, threads: Threads) -> None:
        if not given[0].members:
            return self.initialise(variable, given, threads)
        require(variable.type is given[0], "not of one class")
        self.initialise(replace(variable, is_reference=False), given, threads)
        destructor = self.unit.functions.get(f"{given[0].name}::destroy")
        if destructor and not variable.is_reference:
            self.frame.to_destroy.append((destructor, given, threads))

    def run_body(self, node: Node, threads: Threads) -> Threads:
        """A thread that has jumped out has done nothing since, so its objects can end here too."""
        pending = self.frame.to_destroy
        outer_count = len(pending)
        threads = self.run_sequence(node, threads)
        while len(pending) > outer_count:
            destructor, objects, owners = pending.pop()
            self.invoke(destructor, [objects], owners)
        return threads

    def invoke(self, function: Function, given: list[Values], threads: Threads) -> Values:
        outer = self.frame
        self.frame = Frame([{}], function.result, returns_reference=function.returns_reference)
        for parameter, values in zip(function.parameters, given):
            self.define(parameter, values, threads)
            if parameter.name == THIS:
                for i, member in enumerate(values[0].members):
                    alias = replace(member, is_reference=True, is_const=parameter.is_const)
                    self.initialise(alias, member_places(values, i), threads)
        rest = self.run_body(function.body, threads)
        results, self.frame = self.frame.results, outer
        require(not (function.result and rest), "a function returns nothing")
        return function.result or WORD, [results.get(thread) for thread in threads]

    def call(self, node: Node, threads: Threads) -> Values:
        function = self.unit.function(node.value)
        given = [self.argument(*pair, threads) for pair in zip(function.parameters, node.parts)]
        return self.invoke(function, given, threads)

    def value_of_call(self, node: Node, threads: Threads) -> Values:
        returned = self.call(node, threads)
        is_place = self.place_type(node) and not returned[0].members
        return self.load(returned, threads) if is_place else returned

    def value_of_construct(self, node: Node, threads: Threads) -> Values:
        function = self.unit.function(node.value)
        given = [self.argument(*pair, threads) for pair in zip(function.parameters[1:], node.parts)]
        made = self.new_objects(function.owner or WORD, threads)
        self.invoke(function, [made, *given], threads)
        return made

    def value_of_copy(self, node: Node, threads: Threads) -> Values:
        """The implicit assignment operator."""
        source, target = (self.value(part, threads) for part in reversed(node.parts))
        self.copy_members(target, source, threads)
        return target
