"""Random macros whose meaning is their text, and code that SWITCH chooses.

These are written as tokens with no care for precedence: the model expands and parses them.
"""

from dataclasses import replace
from typing import Callable, Optional, Sequence

from .expressions import Scope, Together
from .printer import MACRO_PREFIX, Printer
from .hardware import Hardware
from .statements import Made
from .syntax import PREFIX, SWITCH, WORD, Macro, Node, block, branch, do, number, walk

UNIFORM = ["blockIdx.x", "blockDim.x", "blockIdx.x * blockDim.x", "gridDim.x * blockDim.x"]
VARYING = [
    "threadIdx.x",
    "blockIdx.x * blockDim.x + threadIdx.x",
    "threadIdx.x + blockDim.x * blockIdx.x",
    "blockIdx.y * blockDim.y + threadIdx.y",
]
CONSTANTS = ["1u", "2u", "3u", "5u", "64u"]
PLAIN_KINDS = (
    *("number", "name", "element", "member", "binary", "logical", "unary", "cast", "choice"),
    *("assign", "increment"),
)
ARMS = [
    f"#ifdef {SWITCH}\n{{1}}\n#else\n{{0}}\n#endif",
    f"#if !defined({SWITCH})\n{{0}}\n#else\n{{1}}\n#endif",
]


def tokens(text: str, operands: Sequence[Node] = (), kind: str = "tokens", level: int = 2) -> Node:
    return Node(kind, text, tuple(operands), text, level, (PREFIX,) * len(operands))


def is_plain(code: Node) -> bool:
    """Whether it names nothing of CUDA's, so that it is right even if it is left untranslated."""
    return all(
        node.kind in PLAIN_KINDS and "AS_IS" not in node.text and not node.text.startswith("g")
        for node in walk(code)
    )


class Macros(Hardware):
    macros: list[Macro]
    formulas: list[tuple[Macro, bool]]  # Those that give an unsigned, and whether it is uniform.
    formula_rate = 0.0
    has_switch = False

    def define(self, parameters: Sequence[str], *bodies: str) -> Macro:
        self.features.add("switched_macro" if bodies[1:] else "textual_macro")
        self.macros.append(Macro(f"{MACRO_PREFIX}T{len(self.macros)}", tuple(parameters), bodies))
        return self.macros[-1]

    def plain(self, make: Callable[[], Node]) -> Node:
        return next(filter(is_plain, (make() for _ in range(20))), number(3, WORD))

    def phrase(self, atoms: Sequence[str], count: int, bracket_rate: float = 0.2) -> str:
        """An unsigned made of the first `count` atoms, or of random ones if there are too few."""
        terms = [*atoms[:count], *(self.pick(atoms) for _ in range(count - len(atoms)))]
        self.random.shuffle(terms)
        terms = [f"({term})" if self.chance(bracket_rate) else term for term in terms]
        if count == 2 and self.chance(0.1):
            return f"{terms[0]} {self.pick('<>')} {terms[1]} ? {terms[0]} : {terms[1]}"
        text = terms[0] + "".join(f" {self.pick('+++***-^&|')} {term}" for term in terms[1:])
        return text + self.pick([""] * 8 + [" % 7u", " / 2u"])

    def invocation(self, macro: Macro, atoms: Sequence[str]) -> str:
        arguments = [
            self.phrase([self.pick(atoms) for _ in range(2)], self.pick([1, 2]), 0)
            for _ in macro.parameters
        ]
        return macro.name + (f"({', '.join(arguments)})" if arguments else "")

    # Expressions

    def new_formula(self, uniform: bool) -> Macro:
        parameters = ["a", "b"][: self.pick([0, 0, 1, 1, 2])]
        is_switched = self.has_switch and self.chance(0.5)

        def body(others: list[str]) -> str:
            atoms = [*parameters, *(self.pick(others + parameters * 3) for _ in range(2))]
            count = max(len(parameters) + self.pick([0, 1, 1, 2]), 1)
            text = self.phrase(atoms, count, self.pick([0, 0, 1]))
            return f"({text})" if self.chance(0.25) else text

        inner = [m for m, is_uniform in self.formulas if is_uniform >= uniform and not m.bodies[1:]]
        others = [*CONSTANTS, *UNIFORM, *VARYING * 3 * (not uniform)]
        others += [self.invocation(macro, parameters + CONSTANTS) for macro in inner[-2:]]
        bodies = [body(others), body(CONSTANTS)] if is_switched else [body(others)]
        self.formulas.append((self.define(parameters, *bodies), uniform))
        return self.macros[-1]

    def formula(self, scope: Scope, uniform: bool) -> Node:
        known = [macro for macro, is_uniform in self.formulas if is_uniform >= uniform]
        macro = self.pick(known) if known and self.chance(0.6) else self.new_formula(uniform)
        operands = self.operands(scope, uniform, len(macro.bodies) > 1)
        atoms = ["{0}", "{1}", self.pick(CONSTANTS)]
        uses = [self.invocation(macro, atoms), self.pick(atoms), self.invocation(macro, atoms)]
        return tokens(self.phrase(uses, self.pick([1, 2, 2, 2, 3]), 0.1), operands)

    def operands(self, scope: Scope, uniform: bool, are_plain: bool) -> list[Node]:
        """The translator never parses an argument that only an inactive body uses."""

        def make() -> Node:
            return self.word(scope, uniform, 0)

        return [self.plain(make) if are_plain else make() for _ in range(2)]

    def word(self, scope: Scope, uniform: bool = False, depth: int = 2) -> Node:
        if depth > 0 and self.chance(self.formula_rate):
            return self.formula(scope, uniform)
        return super().word(scope, uniform, depth)

    def small(self, scope: Scope, uniform: bool = False, depth: int = 1) -> Node:
        if self.has_switch and self.chance(0.04):
            bodies = self.random.sample(["0", "1", "2", "(4)", "1 + 2", "8 - 1"], 2)
            return tokens(self.define((), *bodies).name + self.pick(["", " * 2"]), level=12)
        return super().small(scope, uniform, depth)

    def global_x(self) -> Node:
        if not self.chance(3 * self.formula_rate):
            return super().global_x()
        body = self.pick(VARYING[1:3])
        known = [macro for macro, _ in self.formulas if macro.bodies == (body,)]
        if not known or known[0].parameters:
            known = [self.define((), body)]
            self.formulas.append((known[0], False))
        return tokens(known[0].name, level=12)

    def stride(self, usual: Node, value: int) -> Node:
        is_switched = self.has_switch and self.chance(0.4)
        if not (is_switched or self.chance(2 * self.formula_rate)):
            return usual
        bodies = [Printer().text(usual), *[f"{value} + {value}"] * is_switched]
        return tokens(self.define((), *bodies).name, level=12)

    # Statements

    def jump_kind(self, scope: Scope, is_inactive: bool) -> Optional[str]:
        kinds = scope.jumps + scope.unseen_jumps * is_inactive
        return self.pick(kinds) if kinds and self.chance(0.6) else None

    def statement_body(self, scope: Scope, is_inactive: bool) -> str:
        """Its parameters are a place `to` and the values `a` and `b`."""
        atoms = ["a", "b", self.pick(CONSTANTS + VARYING * (not is_inactive))]
        local = self.word_place(scope)
        targets = ["to", local.value if local and local.kind == "name" else "to"]
        targets = [target if target not in ("a", "b") else "to" for target in targets]
        pieces = [
            f"{self.pick(targets)} {self.pick('+-^')}= {self.phrase(atoms, self.pick([1, 2, 3]))}"
            for _ in range(self.pick([1, 1, 2]))
        ]
        if kind := self.jump_kind(scope, is_inactive):
            pieces[-1] = kind + " a" * (kind == "return" and scope.result is not None)
        if kind or self.chance(0.3):
            pieces[-1] = f"if ({self.pick(['a & 1u', '(b) % 3u == 0', 'a < b'])}) {pieces[-1]}"
        text = "; ".join(pieces)
        return f"do {{ {text}; }} while (0)" if self.chance(0.25) else text

    def statement_macro(self, scope: Scope, is_switched: bool = False) -> Made:
        bodies = [self.statement_body(scope, False)]
        if is_switched:
            bodies = [self.pick([*bodies, "", ""]), self.statement_body(scope, True)]
        macro = self.define(["to", "a", "b"], *bodies)
        uniform = scope.together > Together.NONE and self.chance(0.5)
        place = self.word_place(scope) or scope.sink
        if is_switched and not is_plain(place):
            place = scope.sink
        operands = [*self.operands(scope, uniform, is_switched), place]
        first = self.phrase(["{0}", "{1}"], self.pick([1, 2]), 0)
        text = f"{macro.name}({{2}}, {first}, {{1}});"
        if self.chance(0.3):  # Which governs only the first of several statements.
            text, operands = f"if ({{3}}) {text}", [*operands, self.condition(scope, uniform)]
        return [tokens(text, operands, "statement_tokens")]

    def switched_statement(self, scope: Scope) -> Made:
        return self.statement_macro(scope, True) if self.has_switch else None

    def arms(self, scope: Scope) -> Made:
        if not self.has_switch or scope.in_macro:
            return None
        on = [do(self.plain(lambda: self.change(scope)))]
        if kind := self.jump_kind(scope, True):
            result = (scope.sink,) if kind == "return" and scope.result else ()
            leave = Node(kind, kind + " {0}" * len(result) + ";", result)
            condition = self.plain(lambda: self.condition(scope, self.chance(0.4)))
            on.insert(self.pick([0, 1]), branch(condition, block([leave], "any")))
        off = [do(self.change(scope))] * self.chance(0.5)
        if self.chance(0.3):
            off = [replace(self.body(scope.inner()), value="")]
        parts = tuple(Node("sequence", parts=tuple(arm)) for arm in (off, on))
        text = self.pick(ARMS) if off else f"#ifdef {SWITCH}\n{{1}}\n#endif"
        return [Node("arms", text, parts)]

    def body(self, scope: Scope, first: Optional[list[Node]] = None) -> Node:
        """The body of a strided loop may become a lambda, where a jump means something else."""
        if self.has_switch and scope.unseen_jumps and scope.depth < 3 and self.chance(0.6):
            switched = self.pick([self.switched_statement, self.arms])(scope) or []
            first = switched + (first or [])
        return super().body(scope, first)
