"""Random uses of objects: declarations, temporaries, operators and calls of members."""

from dataclasses import dataclass, field, replace
from typing import Optional

from .expressions import Known, Role, Scope, Together
from .functions import Functions, Style, waits
from .statements import Made
from .syntax import (
    LEVELS,
    PREFIX,
    WORD,
    Function,
    Node,
    Place,
    Type,
    Variable,
    block,
    call,
    choice,
    declare,
    do,
    name,
)


@dataclass
class Class:
    """Its member functions are named `Class::word`, where an operator's word is its sign."""

    type: Type
    place: Place
    constructors: list[Function] = field(default_factory=list)
    subscript: Optional[Function] = None  # Returns a reference to one of the members.
    readers: list[Function] = field(default_factory=list)  # Constant, and give an unsigned.
    operators: list[Function] = field(default_factory=list)  # Give a new object.
    changers: list[Function] = field(default_factory=list)
    is_complete: bool = False


def known_object(word: str, of: Type, is_const: bool = False) -> Known:
    return Known(word, Role.OBJECT, of, is_fixed=is_const, extent=len(of.members))


def object_styles(of: Type) -> dict[str, Style]:
    return {
        f"{'const ' * is_const}{of.name}{'&' * is_reference}": (
            Variable("", of, is_const=is_const, is_reference=is_reference),
            known_object("", of, is_const),
        )
        for is_const, is_reference in ((False, False), (False, True), (True, True))
    }


def member_call(function: Function, *parts: Node) -> Node:
    """The first part is the object."""
    word = function.name.partition("::")[2]
    if word in LEVELS or word.endswith("="):
        level = LEVELS.get(word, 2)
        needs = (level, level + 1) if word in LEVELS else (3, 2)
        return Node("call", f"{{0}} {word} {{1}}", parts, function.name, level, needs)
    holes = ", ".join(f"{{{i}}}" for i in range(1, len(parts)))
    text = {"[]": f"[{holes}]", "()": f"({holes})"}.get(word, f".{word}({holes})")
    needs_each = (PREFIX + 1, *[2] * len(parts[1:]))
    return Node("call", "{0}" + text, parts, function.name, needs=needs_each)


class Objects(Functions):
    classes: dict[Type, Class]

    def some_class(self) -> Optional[Class]:
        raise NotImplementedError

    def usable_classes(self) -> list[Class]:
        return [c for c in self.classes.values() if c.is_complete and self.can_see(c.place)]

    def objects(self, scope: Scope, of: Optional[Type], to_change: bool = False) -> list[Known]:
        found = self.visible(scope, (Role.OBJECT,))
        return [k for k in found if of in (None, k.type) and not (to_change and k.is_fixed)]

    # Expressions

    def construction(self, scope: Scope, of: Class, uniform: bool = False) -> Node:
        function = self.pick(of.constructors)
        arguments = [self.word(scope, uniform, self.pick([0, 1])) for _ in function.parameters[1:]]
        return replace(call("construct", of.type.name, *arguments), value=function.name)

    def object(self, scope: Scope, of: Class, depth: int = 1) -> Node:
        def variable() -> Optional[Node]:
            found = self.objects(scope, of.type)
            return name(self.pick(found).name) if found else None

        def either() -> Optional[Node]:
            first, second = variable(), variable()
            return choice(self.condition(scope), first, second) if first and second else None

        def operation() -> Optional[Node]:
            if not (of.operators and depth):
                return None
            operands = (self.object(scope, of, depth - 1) for _ in range(2))
            return member_call(self.pick(of.operators), *operands)

        return self.one_of(
            *[variable] * 4, either, *[operation] * 3, lambda: self.construction(scope, of)
        )

    def part_of(self, scope: Scope, known: Known, uniform: bool = False) -> Node:
        if known.role is not Role.OBJECT:
            return super().part_of(scope, known, uniform)
        subscript = self.classes[known.type].subscript
        if subscript and not known.is_fixed and self.chance(0.5):
            return member_call(subscript, name(known.name), self.below(scope, known.extent))
        return self.member(known, self.random.randrange(known.extent))

    def word(self, scope: Scope, uniform: bool = False, depth: int = 2) -> Node:
        found = [] if uniform or depth <= 0 else self.objects(scope, None)
        if found and self.chance(0.25):
            of = self.classes[self.pick(found).type]
            if of.is_complete:
                whole, operand = self.object(scope, of), self.word(scope, False, 0)
                return member_call(self.pick(of.readers), whole, operand)
        return super().word(scope, uniform, depth)

    # Arguments

    def parameter_styles(self) -> dict[str, Style]:
        styles = dict(super().parameter_styles())
        for of in self.usable_classes()[-1:]:
            styles.update(object_styles(of.type))
        return styles

    def prepare(self, scope: Scope, of: Optional[Type]) -> list[Node]:
        if of is None or not of.members or self.objects(scope, of, True):
            return []
        return [self.declare_object(scope, self.classes[of], False)]

    def argument(self, scope: Scope, parameter: Variable, favourite: Node) -> Node:
        of = parameter.type
        if of is None or not of.members:
            return super().argument(scope, parameter, favourite)
        if parameter.is_reference and not parameter.is_const:
            return name(self.pick(self.objects(scope, of, True)).name)
        return self.object(scope, self.classes[of])

    # Statements

    def declare_object(self, scope: Scope, of: Class, is_const: bool) -> Node:
        self.features.add("object")
        variable = Variable(self.new_name(), of.type, is_const=is_const)
        if self.chance(0.55):
            start = self.construction(scope, of, self.chance(0.15))
            listed = start.text.removeprefix(of.type.name).replace("()", "")
            made = declare(variable, replace(start, text=listed))
            made = replace(made, text=made.text.replace(" = ", ""))
        elif (others := self.objects(scope, of.type, True)) and self.chance(0.15):
            made = declare(replace(variable, is_reference=True), name(self.pick(others).name))
        else:
            made = declare(variable, self.object(scope, of), self.pick(["", "", "auto"]))
        scope.known.append(known_object(variable.name, of.type, is_const))
        return made

    def brief_object(self, scope: Scope, of: Class) -> list[Node]:
        """It is only made and read, often alone between barriers, so its code can be vectorised."""
        self.features.add("object")
        function, inner = self.pick(of.constructors[1:]), scope.inner()
        arguments = [
            self.one_of(lambda: scope.sink, lambda: self.linear(scope), lambda: scope.rank)
            for _ in function.parameters[1:]
        ]
        start = replace(call("construct", of.type.name, *arguments), value=function.name)
        inner.known.append(known_object(self.new_name(), of.type))
        made = [declare(Variable(inner.known[-1].name, of.type), start)]
        barriers = self.chance(0.7) and self.barrier(scope) or []
        return [*barriers, block(made + self.observe(inner, inner.known[-1:])), *barriers]

    def object_declaration(self, scope: Scope) -> Made:
        of = self.some_class()
        if of and self.chance(0.45):
            return self.brief_object(scope, of)
        return [self.declare_object(scope, of, self.chance(0.15))] if of else None

    def object_update(self, scope: Scope) -> Made:
        found = self.objects(scope, None, True)
        if not found:
            return None
        known = self.pick(found)
        of, target = self.classes[known.type], name(known.name)
        may_wait = scope.together is Together.BLOCK
        changers = [f for f in of.changers if may_wait or not waits(f.body)]
        if not changers or self.chance(0.25):
            if not of.is_complete:
                return None
            parts = (target, self.object(scope, of))
            return [do(Node("copy", "{0} = {1}", parts, level=2, needs=(3, 2)))]
        function, favourite = self.pick(changers), self.part_of(scope, known)
        arguments = [self.argument(scope, each, favourite) for each in function.parameters[1:]]
        made = member_call(function, target, *arguments)
        if function.returns_reference and of.is_complete and self.chance(0.2):
            read = member_call(self.pick(of.readers), made, self.fixed_word())
            return [self.introduce(scope, Known(self.new_name(), Role.WORD, WORD), read)]
        return [do(made)]
