"""Makes the case of a seed: a kernel, its device functions and its launches."""

import random
from dataclasses import dataclass, replace
from typing import Optional

from .cooperation import Cooperation
from .expressions import Known, Role, Scope, Together
from .model import Invalid, expected_output
from .statements import Made, address
from .syntax import (
    INT,
    POINTER,
    WORD,
    Case,
    Extent,
    Function,
    Node,
    Variable,
    assign,
    binary,
    branch,
    block,
    builtin,
    call,
    declare,
    do,
    element,
    name,
    number,
    volume,
    walk,
)

BLOCKS: list[Extent] = [
    (1, 1, 1),
    (7, 1, 1),
    (16, 1, 1),
    (32, 1, 1),
    (32, 1, 1),
    (33, 1, 1),
    (48, 1, 1),
    (64, 1, 1),
    (64, 1, 1),
    (96, 1, 1),
    (100, 1, 1),
    (1, 9, 1),
    (5, 3, 1),
    (8, 4, 1),
    (16, 4, 1),
    (32, 2, 1),
    (20, 3, 1),
    (3, 2, 4),
    (4, 4, 4),
    (6, 1, 3),
]
LARGE_BLOCKS: list[Extent] = [(256, 1, 1), (1024, 1, 1), (33, 31, 1)]
GRIDS: list[Extent] = [(1, 1, 1), (1, 1, 1), (2, 1, 1), (2, 1, 1), (3, 1, 1), (1, 2, 1), (2, 1, 2)]
LAUNCHES: list[tuple[Optional[int], ...]] = [(None, None), (3,), (4,), (40,), (2, 5)]
LAUNCHES += [(None,)] * 15
# Each way to write a parameter, with what it is to the model and to the function's statements.
PARAMETERS = {
    "T": (Variable("", WORD), Known("", Role.WORD)),
    "int": (Variable("", INT), Known("", Role.SMALL, INT)),
    "T&": (Variable("", WORD, is_reference=True), Known("", Role.WORD)),
    "const T&": (
        Variable("", WORD, is_const=True, is_reference=True),
        Known("", Role.WORD, is_fixed=True),
    ),
    "T*": (Variable("", POINTER), Known("", Role.ARRAY, extent=1)),
}
KERNEL_PARAMETERS = (
    *(Variable(word, POINTER) for word in ("in", "out", "aux", "bins")),
    Variable("n", INT),
    Variable("m", WORD),
)
KERNEL_HEAD = (
    "__global__ void kernel(const unsigned*{0} in, unsigned*{0} out,"
    " unsigned* aux, unsigned* bins, int n, unsigned m)"
)
COLLECTIVES = ("barrier", "warp_barrier", "vote", "shuffle")


@dataclass(frozen=True)
class Sample:
    case: Case
    expected: list[int]
    features: frozenset[str] = frozenset()


class Generator(Cooperation):
    def __init__(self, source: random.Random) -> None:
        shapes = LARGE_BLOCKS if source.random() < 0.01 else BLOCKS
        super().__init__(source, source.choice(GRIDS), source.choice(shapes))
        self.functions: list[Function] = []
        self.features = set()
        usual = {
            self.declaration: 5,
            self.private_array: 1,
            self.alias: 1,
            self.update: 4,
            self.nested_update: 1,
            self.conditional: 3,
            self.loop: 2.5,
            self.strided_loop: 1.5,
            self.switch: 0.6,
            self.loop_jump: 3,
            self.early_exit: 1.2,
            self.wrapped: 0.8,
            self.barrier: 3,
            self.block_vote: 0.5,
            self.exchange: 1,
            self.broadcast: 0.6,
            self.tree_reduction: 0.2,
            self.shared_atomics: 0.2,
            self.global_atomic: 0.5,
            self.warp_operation: 1.5,
            self.warp_reduction: 0.4,
            self.masked_warp: 0.3,
            self.warp_exchange: 0.2,
            self.device_function: 1.2,
        }
        # Each kernel favours a few constructs, so that rare combinations come up.
        self.weights = {
            maker: weight * self.pick([0.1, 1, 1, 3]) for maker, weight in usual.items()
        }

    def rank(self) -> Node:
        if self.size == self.block[0]:
            return self.thread_x()
        row = builtin("threadIdx.y")
        if self.block[2] > 1:
            row = binary(binary(builtin("threadIdx.z"), "*", builtin("blockDim.y")), "+", row)
        return binary(binary(row, "*", builtin("blockDim.x")), "+", self.thread_x())

    def new_function(self, together: Together, is_pure: bool = False) -> Function:
        """It gathers what it sees in `r`, which it returns or is passed by reference."""
        word, is_template = "f" + self.new_name(), self.chance(0.25)
        spelled = "T" if is_template else "unsigned"
        result = WORD if is_pure or self.chance(0.7) else None
        scope = Scope(
            name("r"), self.rank(), together=together, jumps=("return",), result=result, depth=1
        )
        letters = "abc"[: self.pick([1, 2, 2, 3])]
        styles = {letter: "T" if is_pure else self.pick(["T", *PARAMETERS]) for letter in letters}
        scope.known.extend(
            replace(PARAMETERS[style][1], name=letter) for letter, style in styles.items()
        )
        made = [declare(Variable("r", WORD), self.word(scope), spelled)] if result else []
        if not is_pure:
            made += self.statements(scope, self.pick([1, 2, 3]))
            if together and self.chance(0.5):
                made += self.one_of(lambda: self.barrier(scope), lambda: self.warp_operation(scope))
            made += self.observe(scope, scope.known)
        if result:
            made.append(Node("return", "return {0};", (name("r"),)))
        else:
            styles["r"] = "T&"
        parameters = tuple(
            replace(PARAMETERS[style][0], name=letter) for letter, style in styles.items()
        )
        listed = ", ".join(
            f"{style.replace('T', spelled)} {letter}" for letter, style in styles.items()
        )
        qualifiers = self.pick(["__device__", "static __device__", "__device__ __forceinline__"])
        head = f"{qualifiers} {spelled if result else 'void'} {word}({listed})"
        if is_template:
            self.features.add("template")
            head, word = f"template <class T>\n{head}", f"{word}<unsigned>"
        self.functions.append(Function(word, head, parameters, result, block(made)))
        return self.functions[-1]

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

    def device_function(self, scope: Scope) -> Made:
        known = [f for f in self.functions if scope.together is Together.BLOCK or not waits(f.body)]
        together = scope.together if scope.mask.kind == "number" else Together.NONE
        function = self.pick(known) if known and self.chance(0.5) else self.new_function(together)
        favourite = self.word_place(scope) or scope.sink
        arguments = [self.argument(scope, each, favourite) for each in function.parameters]
        made = call("call", function.name, *arguments)
        return self.use(scope, made) if function.result else [do(made)]

    def prologue(self, scope: Scope) -> tuple[list[Node], Scope]:
        """Names the thread's place in the grid `id`, and perhaps that in the block `tid`."""
        made = []
        if self.chance(0.6):
            known = Known("tid", Role.LINEAR, self.pick([INT, WORD]), is_fixed=True)
            made.append(self.introduce(scope, known, scope.rank))
            scope = replace(scope, rank=name("tid"))
        place = binary(binary(self.block_number(), "*", number(self.size)), "+", scope.rank)
        if self.size == self.block[0] and volume(self.grid) == self.grid[0]:
            place = self.global_x()
        known = Known("id", Role.LINEAR, self.pick([INT, INT, WORD]), is_fixed=True)
        return [*made, self.introduce(scope, known, place)], scope

    def kernel_body(self, scope: Scope) -> list[Node]:
        changeable = scope.known[-1:]
        prologue, scope = self.prologue(scope)
        first, self.budget = len(scope.known), self.pick([4, 6, 8, 12])
        made = self.statements(scope, self.budget)
        if not any(map(waits, [*made, *(f.body for f in self.functions)])) and self.chance(0.7):
            made.insert(self.random.randrange(len(made) + 1), self.sync())
        made += self.observe(scope, changeable + scope.known[first:])
        bound = self.pick([name("n"), number(self.size * volume(self.grid) * 3 // 4 + 1)])
        style = self.random.random()
        if style < 0.1:
            made.insert(
                0,
                branch(binary(name("id"), ">=", bound), block([Node("return", "return;")], "any")),
            )
        elif style < 0.2:
            rest = block([do(assign(scope.sink, "+", number(1)))]) if self.chance(0.3) else None
            made = [branch(binary(name("id"), "<", bound), block(made), rest)]
        return prologue + made

    def case(self, seed: int) -> Case:
        launches = self.pick(LAUNCHES)
        if self.chance(0.15):
            self.pure_functions.append(self.new_function(Together.NONE, True))
        head = KERNEL_HEAD.format(self.pick(["", "", " __restrict__"]))
        known = [Known("in", Role.ARRAY, WORD, True, True, self.size * volume(self.grid))]
        if launches[0] is not None:
            self.features.add("template")
            known.append(Known("N", Role.SMALL, INT, True, True))
            head = f"template <int N>\n{head}"
        known += [
            Known("n", Role.SMALL, INT, True, True),
            Known("m", Role.WORD, WORD, self.chance(0.6)),
        ]
        sink = element(name("out"), name("id"))
        made = self.kernel_body(Scope(sink, self.rank(), known, jumps=("return",), is_kernel=True))
        functions = (
            *self.functions,
            Function("kernel", head, KERNEL_PARAMETERS, None, block(made)),
        )
        if any(node.kind == "macro" for f in functions for node in walk(f.body)):
            self.features.add("macro")
        n, m = self.pick([1, 5, 31, 40, 64, 70, 130]), self.random.getrandbits(32)
        return Case(seed, functions, self.grid, self.block, n, m, launches)


def waits(code: Node) -> bool:
    return any(node.kind in COLLECTIVES for node in walk(code))


def sample_of(seed: int) -> Sample:
    """The first of the seed's kernels that the model finds valid."""
    source = random.Random(seed)
    while True:
        generator = Generator(source)
        case = generator.case(seed)
        try:
            return Sample(case, expected_output(case), frozenset(generator.features))
        except Invalid:
            continue
