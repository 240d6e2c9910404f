"""Random classes, with constructors, operators and member functions."""

from dataclasses import replace
from typing import Callable, Optional

from .expressions import Known, Scope, Together
from .functions import PARAMETERS, Style
from .objects import Class, Objects, known_object, member_call, object_styles
from .statements import Made, address
from .syntax import (
    POINTER,
    PREFIX,
    THIS,
    WORD,
    Function,
    Node,
    Type,
    Variable,
    assign,
    binary,
    block,
    branch,
    call,
    choice,
    declare,
    do,
    name,
    number,
    returning,
)

Body = Callable[[Scope], list[Node]]
MOST_CLASSES = 2


def initialisers(of: Type, starts: list[Node]) -> Node:
    parts = (assign(name(member.name), "", start) for member, start in zip(of.members, starts))
    return Node("initialisers", parts=tuple(replace(part, text="{0}({1})") for part in parts))


class Classes(Objects):
    has_classes = False

    def method(
        self,
        of: Type,
        word: str,
        head: str,
        styles: list[str],
        body: Body,
        result: Optional[Type] = None,
    ) -> Function:
        """In `head`, {} stands for the parameters. Its members are among its variables."""
        is_const, is_friend = head.endswith("const"), head.startswith("friend")
        known: dict[str, Style] = {**PARAMETERS, **object_styles(of)}
        scope = Scope(name("e0"), self.rank(), together=Together.NONE, depth=2)
        parameters = []
        if not is_friend:
            parameters.append(Variable(THIS, of, is_const=is_const, is_reference=True))
        for letter, style in zip("abcd", styles):
            parameters.append(replace(known[style][0], name=letter))
            scope.known.append(replace(known[style][1], name=letter))
        if not is_friend and of in self.classes and not word.startswith(("each", "copy")):
            scope.known.append(known_object(THIS, of, is_const))
        listed = ", ".join(f"{s.replace('T', 'unsigned')} {x}" for x, s in zip("abcd", styles))
        if "__device__" not in head:
            head = "__device__ " + head
        function = Function(
            f"{of.name}::{word}",
            head.format(listed),
            tuple(parameters),
            result,
            block(body(scope)),
            self.place,
            of,
            returns_reference="& " in head.partition("{}")[0],
        )
        self.functions.append(function)
        return function

    def member(self, known: Known, index: int) -> Node:
        made = super().member(known, index)
        if known.name == THIS:
            return replace(made, text=self.pick(["", "", "this->"]) + f"e{index}")
        return made

    def add_subscript(self, of: Class) -> None:
        def body(scope: Scope) -> list[Node]:
            *others, last = (self.member(scope.known[-1], i) for i in range(len(of.type.members)))
            arms = [(binary(name("a"), "==", number(i)), arm) for i, arm in enumerate(others)]
            if self.chance(0.4):
                exits = [branch(test, block([returning(arm)], "any")) for test, arm in arms]
                return [*exits, returning(last)]
            for test, arm in reversed(arms):
                last = choice(test, arm, last)
            return [returning(last)]

        word, spelled = self.pick([("[]", "operator[]"), ("[]", "operator[]"), ("at", "at")])
        of.subscript = self.method(of.type, word, f"unsigned& {spelled}({{}})", ["T"], body, WORD)

    def add_constructors(self, of: Class, is_passed: bool) -> None:
        """Their numbers of parameters differ, which settles overloading."""
        record, count = of.type.name, len(of.type.members)

        def each(scope: Scope) -> list[Node]:
            return [initialisers(of.type, [name(known.name) for known in scope.known])]

        def other(scope: Scope) -> list[Node]:
            given = [name(known.name) for known in scope.known[:-1]] or [self.fixed_word()]
            starts = [self.pick([*given, number(0, WORD), self.fixed_word()]) for _ in range(count)]
            made = [initialisers(of.type, starts)]
            if of.subscript and self.chance(0.7):
                index = binary(given[0], "%", number(count, WORD))
                chosen = member_call(of.subscript, name(THIS), index)
                made.append(do(assign(chosen, self.pick(["", "+"]), given[-1])))
            return made + self.statements(scope, self.pick([0, 0, 1]))

        def copy(scope: Scope) -> list[Node]:
            """It leaves a mark, so that a copy too many or too few shows."""
            starts = [self.member(scope.known[0], i) for i in range(count)]
            mark = do(assign(name("e0"), "+", number(1)))
            if is_passed:
                mark = Node("on_device", "#ifdef __CUDA_ARCH__\n{0}\n#endif", (mark,))
            return [initialisers(of.type, starts), mark]

        both = f"__host__ __device__ {record}({{}})"
        of.constructors.append(self.method(of.type, "each", both, ["T"] * count, each))
        for arity in self.random.sample([n for n in (0, 1, 2, 3) if n != count], self.pick([1, 2])):
            head = f"{'explicit ' * (arity == 1)}{record}({{}})"
            of.constructors.append(self.method(of.type, f"new{arity}", head, ["T"] * arity, other))
        if self.chance(0.2):
            head = both if is_passed else f"{record}({{}})"
            self.method(of.type, "copy", head, [f"const {record}&"], copy)

    def add_reader(self, of: Class) -> None:
        def body(scope: Scope) -> list[Node]:
            total = self.fingerprint(scope.known[-1])
            return [returning(binary(total, self.pick("+^"), self.first_value(scope)))]

        word, spelled = self.pick([("()", "operator()"), ("sum", "sum")])
        head = f"unsigned {spelled}({{}}) const"
        of.readers.append(self.method(of.type, word, head, ["T"], body, WORD))

    def add_operators(self, of: Class, sign: str) -> None:
        record, indices = of.type.name, range(len(of.type.members))
        given = self.pick([f"const {record}&", f"const {record}&", record])

        def pairs(scope: Scope) -> list[tuple[Node, Node]]:
            other, own = scope.known
            order = self.random.sample(indices, len(indices))
            return [(self.member(own, i), self.member(other, j)) for i, j in zip(indices, order)]

        def compound(scope: Scope) -> list[Node]:
            made = [do(assign(own, sign, other)) for own, other in pairs(scope)]
            return [*made, *self.statements(scope, self.pick([0, 0, 1])), returning(name(THIS))]

        def by_members(scope: Scope) -> list[Node]:
            made = call("construct", record, *(binary(a, sign, b) for a, b in pairs(scope)))
            return [returning(replace(made, value=of.constructors[0].name))]

        def by_compound(scope: Scope) -> list[Node]:
            return [do(member_call(changer, name("a"), name("b"))), returning(name("a"))]

        head = f"{record}& operator{sign}=({{}})"
        changer = self.method(of.type, sign + "=", head, [given], compound, of.type)
        of.changers.append(changer)
        head = f"{record} operator{sign}({{}})"
        if self.chance(0.6):
            made = self.method(of.type, sign, head + " const", [given], by_members, of.type)
        else:
            head = "friend __device__ " + head
            made = self.method(of.type, sign, head, [record, given], by_compound, of.type)
        of.operators.append(made)

    def add_changer(self, of: Class) -> None:
        def body(scope: Scope) -> list[Node]:
            scope = replace(scope, jumps=("return",), depth=1)
            if self.chance(0.2):
                scope = replace(scope, together=Together.BLOCK)
                return [*self.statements(scope, 1), self.sync(), *self.statements(scope, 1)]
            return self.statements(scope, self.pick([1, 2])) + self.observe(scope, scope.known)

        styles = [self.pick(list(PARAMETERS)) for _ in range(self.pick([0, 1, 2]))]
        of.changers.append(self.method(of.type, "step", "void step({})", styles, body))

    def new_class(self, is_passed: bool = False) -> Class:
        members = tuple(Variable(f"e{i}", WORD) for i in range(self.pick([2, 3, 3, 4])))
        of = Class(Type("C" + self.new_name(), pointee=WORD, members=members), self.place)
        self.classes[of.type] = of
        budget, self.budget = self.budget, 3
        if self.chance(0.85):
            self.add_subscript(of)
        self.add_constructors(of, is_passed)
        self.add_reader(of)
        for sign in self.random.sample("+-*^", self.pick([0, 1, 1, 2])):
            self.add_operators(of, sign)
        if self.chance(0.5):
            self.add_changer(of)
        self.budget, of.is_complete = budget, True
        return of

    def some_class(self) -> Optional[Class]:
        usable, made = self.usable_classes(), self.classes.values()
        may_add = self.has_classes and len(made) < MOST_CLASSES and all(c.is_complete for c in made)
        if may_add and (not usable or self.chance(0.1)):
            return self.new_class()
        return self.pick(usable) if usable else None

    def guard_class(self) -> Function:
        """The constructor of a class whose destructor changes a word that it was given."""
        for function in self.functions:
            if function.name.endswith("::watch") and self.can_see(function.place):
                return function
        members = (Variable("at", POINTER), Variable("e0", WORD))
        of = Type("G" + self.new_name(), pointee=WORD, members=members)
        watched = Node("member", "*{0}", (name("at"),), 0, PREFIX)
        change = assign(watched, "", binary(binary(watched, "*", number(3)), "+", name("e0")))
        self.method(of, "destroy", f"~{of.name}()", [], lambda _: [do(change)])
        starts = initialisers(of, [name("a"), name("b")])
        return self.method(of, "watch", f"{of.name}({{}})", ["T*", "T"], lambda _: [starts])

    def scope_guard(self, scope: Scope) -> Made:
        if not self.has_classes:
            return None
        constructor = self.guard_class()
        place = self.pick([scope.sink, self.word_place(scope) or scope.sink])
        start = call("construct", "", address(place), self.word(scope))
        variable = Variable(self.new_name(), constructor.owner)
        made = declare(variable, replace(start, value=constructor.name))
        return [replace(made, text=made.text.replace(" = ", ""))]
