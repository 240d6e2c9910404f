"""Makes the case of a seed: its kernels, their device functions and their launches."""

import random
from dataclasses import dataclass, replace
from typing import Callable, Optional

from .arrays import arrays_of
from .expressions import Known, Role, Scope, Together
from .functions import waits
from .model import Invalid, expected_output
from .objects import known_object
from .printer import device_code
from .statements import Made
from .syntax import (
    INT,
    KERNELS,
    POINTER,
    SWITCH,
    WORD,
    Case,
    Extent,
    Function,
    Launch,
    Node,
    Passed,
    Place,
    Transfer,
    Variable,
    assign,
    binary,
    block,
    branch,
    declare,
    do,
    element,
    name,
    number,
    volume,
)
from .units import Units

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
# The template argument of each launch of the main unit's kernel.
CONSTANTS: list[tuple[Optional[int], ...]] = [(None, None), (3,), (4,), (40,), (2, 5)]
CONSTANTS += [(None,)] * 15
# The share of programs that have each of the costlier constructs.
THEMES = {"classes": 0.3, "macros": 0.3, "switch": 0.15, "units": 0.1, "statics": 0.03}
KERNEL_PARAMETERS = (
    *(Variable(word, POINTER) for word in ("in", "out", "aux", "bins")),
    Variable("n", INT),
    Variable("m", WORD),
)
KERNEL_HEAD = (
    "__global__ void {0}(const unsigned*{1} in, unsigned*{1} out,"
    " unsigned* aux, unsigned* bins, int n, unsigned m{2})"
)


@dataclass(frozen=True)
class Sample:
    case: Case
    expected: tuple[list[int], ...]  # With SWITCH off, and on if the case tests it.
    features: frozenset[str] = frozenset()


class Generator(Units):
    def __init__(self, source: random.Random, themes: frozenset[str]) -> None:
        shapes = LARGE_BLOCKS if source.random() < 0.01 else BLOCKS
        super().__init__(source, source.choice(GRIDS), source.choice(shapes))
        self.functions, self.macros, self.formulas, self.symbols = [], [], [], []
        self.classes, self.features, self.themes = {}, set(), themes
        self.has_classes, self.has_switch = "classes" in themes, "switch" in themes
        self.formula_rate = self.pick([0.08, 0.2]) * ("macros" in themes or self.has_switch)
        usual: dict[Callable[[Scope], Made], float] = {
            self.declaration: 5,
            self.private_array: 1,
            self.alias: 1,
            self.update: 4,
            self.nested_update: 1,
            self.conditional: 3,
            self.loop: 2.5,
            self.strided_loop: 3 if self.has_switch else 1.5,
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
            self.lanes_in_step: 0.5,
            self.wide_cast: 0.6,
            self.wide_shift: 0.5,
            self.overflow: 0.5,
            self.device_function: 1.2,
            self.object_declaration: 4,
            self.object_update: 5,
            self.scope_guard: 0.4,
            self.statement_macro: 2 * ("macros" in themes),
            self.switched_statement: 2,
            self.arms: 2,
            self.running_total: 3 * ("statics" in themes),
        }
        # Each kernel favours a few constructs, so that rare combinations come up.
        self.weights = {
            maker: weight * self.pick([0.1, 1, 1, 3]) for maker, weight in usual.items()
        }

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
        changeable = [known for known in scope.known if not known.is_fixed]
        prologue, scope = self.prologue(scope)
        first, self.budget = len(scope.known), self.pick([4, 6, 8, 12])
        made = []
        if "units" in self.themes:
            self.budget //= 2
            made = [self.pure_use(scope, function) for function in self.pure_functions]
        if self.has_classes and self.chance(0.6):
            made += self.object_declaration(scope) or []
        made += self.statements(scope, self.budget)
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

    def kernel(self, is_template: bool, passed: Optional[Passed]) -> None:
        known = [Known("in", Role.ARRAY, WORD, True, True, self.size * volume(self.grid))]
        if is_template:
            self.features.add("template")
            known.append(Known("N", Role.SMALL, INT, True, True))
        known += [
            Known("n", Role.SMALL, INT, True, True),
            Known("m", Role.WORD, WORD, self.chance(0.6)),
        ]
        parameters, last, made = list(KERNEL_PARAMETERS), "", []
        if passed:
            given = Variable("p", passed.type)
            known.append(known_object("p", passed.type, self.chance(0.4)))
            parameters.append(replace(given, name="whole") if passed.is_tallied else given)
            last = ", Tallied whole" if passed.is_tallied else f", {passed.type.name} p"
            made = [declare(replace(given, is_reference=True), name("whole"))] * passed.is_tallied
        word = KERNELS[self.place]
        head = KERNEL_HEAD.format(word, self.pick(["", "", " __restrict__"]), last)
        head = "template <int N>\n" * is_template + head
        sink = element(name("out"), name("id"))
        made += self.kernel_body(Scope(sink, self.rank(), known, jumps=("return",), is_kernel=True))
        self.functions.append(Function(word, head, (*parameters,), None, block(made), self.place))

    def launch(self, unit: Place, constant: Optional[int]) -> Launch:
        made = Launch(unit, constant, self.settings())
        if not self.chance(0.15):
            return made
        self.features.add("launch_effects")
        uses = self.pick([("{}", "{}++"), ("{}", "++{}"), ("{}++", "{}"), ("{}++", "{}++")])
        return replace(made, in_configuration=uses[0], in_argument=uses[1])

    def transfer(self, case: Case) -> Transfer:
        self.features.add("transfer")
        counts = {array.name: array.count for array in arrays_of(case)}
        target = self.pick(["in", "out", "aux", "h_out", "h_aux"])
        others = [word for word in counts if word != target]
        source = self.pick(others if target.startswith("h_") else [*others, "h_in", "h_in", ""])
        room, supply = (counts[word.removeprefix("h_")] for word in (target, source or target))
        count = self.random.randint(1, min(room, supply))
        to, start = (self.pick([0, self.random.randint(0, n - count)]) for n in (room, supply))
        return Transfer(target, to, source or None, start if source else self.pick([0, 2]), count)

    def case(self, seed: int) -> Case:
        constants, has_two_units = self.pick(CONSTANTS), "units" in self.themes
        for _ in range(self.pick([1, 2]) if has_two_units else self.chance(0.08)):
            self.new_symbol()
        if has_two_units:
            self.fill_header()
        passed = None
        if self.has_classes and self.chance(0.3):
            self.features.add("object_argument")
            of = self.new_class(True).type
            passed = Passed(of, self.words(len(of.members)), self.chance(0.25))
        self.enter(Place.MAIN, None)
        own = None
        if self.chance(0.7 if has_two_units else 0.15):
            own = self.new_function(Together.NONE, True)
            self.pure_functions.append(own)
        self.kernel(constants[0] is not None, passed)
        launches = [self.launch(Place.MAIN, constant) for constant in constants]
        if has_two_units:
            self.enter(Place.OTHER, own if own and "inline" in own.head else None)
            self.kernel(False, passed)
            launches.insert(self.random.randint(0, len(launches)), self.launch(Place.OTHER, None))
        n, m = self.pick([1, 5, 31, 40, 64, 70, 130]), self.random.getrandbits(32)
        made = Case(
            seed,
            tuple(self.functions),
            self.grid,
            self.block,
            n,
            m,
            tuple(launches),
            tuple(self.macros),
            tuple(self.symbols),
            passed=passed,
            host_calls=self.words(2 * self.has_running_total()),
        )
        transfers = (self.transfer(made) for _ in range(self.pick([0, 0, 0, 0, 1, 2])))
        return replace(made, transfers=tuple(transfers))


def modelled(case: Case) -> Sample:
    """Raises Invalid."""
    off = expected_output(case)
    is_switched = any(SWITCH in text for text in device_code(case).values())
    return Sample(case, (off, expected_output(case, True)) if is_switched else (off,))


def sample_of(seed: int) -> Sample:
    """The first of the seed's programs that the model finds valid."""
    source = random.Random(seed)
    themes = frozenset(theme for theme, share in THEMES.items() if source.random() < share)
    while True:
        generator = Generator(source, themes)
        try:
            return replace(modelled(generator.case(seed)), features=frozenset(generator.features))
        except Invalid:
            continue
