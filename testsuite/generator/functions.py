"""Random device functions, and the calls of them."""

from dataclasses import replace
from typing import Optional

from .expressions import Known, Role, Scope, Together
from .macros import Macros
from .statements import Made, address
from .syntax import (
    INT,
    KERNELS,
    POINTER,
    RUNNING,
    WORD,
    Function,
    Node,
    Place,
    Type,
    Variable,
    block,
    call,
    declare,
    do,
    name,
    returning,
    walk,
)

# Each way to write a parameter, with what it is to the model and to the function's statements.
Style = tuple[Variable, Known]
PARAMETERS: dict[str, Style] = {
    "T": (Variable("", WORD), Known("", Role.WORD)),
    "int": (Variable("", INT), Known("", Role.SMALL, INT)),
    "T&": (Variable("", WORD, is_reference=True), Known("", Role.WORD)),
    "const T&": (
        Variable("", WORD, is_const=True, is_reference=True),
        Known("", Role.WORD, is_fixed=True),
    ),
    "T*": (Variable("", POINTER), Known("", Role.ARRAY, extent=1)),
}
COLLECTIVES = ("barrier", "warp_barrier", "vote", "shuffle")
INLINE = ["inline __device__", "inline __device__ __noinline__", "__device__ __forceinline__"]


def waits(code: Node) -> bool:
    return any(node.kind in COLLECTIVES for node in walk(code))


class Functions(Macros):
    functions: list[Function]
    place = Place.MAIN  # Of what is being made.

    def can_see(self, place: Place) -> bool:
        return place in (self.place, Place.HEADER)

    def parameter_styles(self) -> dict[str, Style]:
        return PARAMETERS

    def qualifiers(self, is_inline: bool) -> str:
        if is_inline:
            return self.pick(INLINE)
        if self.place is Place.HEADER:
            return self.pick([*INLINE, "static __device__"])
        return self.pick(["__device__", "static __device__", "__device__ __forceinline__"])

    def new_function(
        self, together: Together, is_pure: bool = False, twin: Optional[Function] = None
    ) -> Function:
        """It gathers what it sees in `r`, which it returns or is passed by reference. With a twin
        in another unit, it has the same head and another body."""
        word, is_template = "f" + self.new_name(), self.chance(0.25) and not twin
        spelled = "T" if is_template else "unsigned"
        result = WORD if is_pure or self.chance(0.7) else None
        scope = Scope(
            name("r"), self.rank(), together=together, jumps=("return",), result=result, depth=1
        )
        letters = "abc"[: len(twin.parameters) if twin else self.pick([1, 2, 2, 3])]
        known = self.parameter_styles()
        styles = {letter: "T" if is_pure else self.pick(["T", *known]) for letter in letters}
        scope.known.extend(replace(known[style][1], name=word) for word, style in styles.items())
        made = [declare(Variable("r", WORD), self.first_value(scope), spelled)] if result else []
        if not is_pure:
            made += self.statements(scope, self.pick([1, 2, 3]))
            if together and self.chance(0.5):
                made += self.one_of(lambda: self.barrier(scope), lambda: self.warp_operation(scope))
            made += self.observe(scope, scope.known)
        if result:
            made.append(returning(name("r")))
        else:
            styles["r"] = "T&"
        parameters = tuple(replace(known[style][0], name=word) for word, style in styles.items())
        listed = ", ".join(
            f"{style.replace('T', spelled)} {letter}" for letter, style in styles.items()
        )
        qualifiers = self.qualifiers(is_pure and self.chance(0.7))
        head = f"{qualifiers} {spelled if result else 'void'} {word}({listed})"
        if is_template:
            self.features.add("template")
            head, word = f"template <class T>\n{head}", f"{word}<unsigned>"
        if twin:
            head, word = twin.head, twin.name
        self.functions.append(Function(word, head, parameters, result, block(made), self.place))
        return self.functions[-1]

    def first_value(self, scope: Scope) -> Node:
        return self.word(scope)

    def argument(self, scope: Scope, parameter: Variable, favourite: Node) -> Node:
        """Arguments often name one place, since a translation may wrongly share or copy it."""
        place = favourite if self.chance(0.6) else self.word_place(scope) or scope.sink
        if parameter.type is POINTER:
            return address(place)
        if parameter.type is INT:
            return self.small(scope, self.chance(0.4))
        if (parameter.is_reference and not parameter.is_const) or self.chance(0.4):
            return place
        return self.linear(scope) if self.chance(0.3) else self.word(scope, self.chance(0.4), 1)

    def prepare(self, scope: Scope, of: Optional[Type]) -> list[Node]:
        """The declarations that an argument of the type needs."""
        return []

    def device_function(self, scope: Scope) -> Made:
        known = [
            f
            for f in self.functions
            if self.can_see(f.place) and not f.owner and f.name not in (RUNNING, *KERNELS.values())
            if scope.together is Together.BLOCK or not waits(f.body)
        ]
        together = scope.together if scope.mask.kind == "number" else Together.NONE
        function = self.pick(known) if known and self.chance(0.5) else self.new_function(together)
        before = [node for each in function.parameters for node in self.prepare(scope, each.type)]
        favourite = self.word_place(scope) or scope.sink
        arguments = [self.argument(scope, each, favourite) for each in function.parameters]
        made = call("call", function.name, *arguments)
        return before + (self.use(scope, made) if function.result else [do(made)])
