"""Random statements that need no other thread: declarations, updates and control flow."""

from dataclasses import replace
from typing import Callable, Optional

from .expressions import Expressions, Known, Role, Scope, Together
from .syntax import (
    BOOL,
    BYTE,
    EMPTY,
    FLOAT,
    INT,
    LONG,
    POINTER,
    PREFIX,
    SHORT,
    SIZE,
    WORD,
    Node,
    Type,
    Variable,
    assign,
    binary,
    block,
    branch,
    builtin,
    call,
    cast,
    choice,
    counted,
    declare,
    do,
    element,
    increment,
    name,
    number,
    volume,
)

Made = Optional[list[Node]]  # None where the statement does not suit the place.
SCALARS = (Role.WORD, Role.SMALL, Role.LINEAR)
DEEPEST = 3


def address(place: Node) -> Node:
    return Node("address", "&{0}", (place,), level=PREFIX, needs=(PREFIX,))


class Statements(Expressions):
    # Set for each kernel: how often each maker of statements is asked, and how many may be made.
    weights: dict[Callable[[Scope], Made], float]
    budget = 0
    names = 0
    features: set[str]

    def statements(self, scope: Scope, count: int) -> list[Node]:
        made: list[Node] = []
        while count > 0 and (self.budget > 0 or not made):
            maker = self.random.choices(list(self.weights), list(self.weights.values()))[0]
            if self.budget <= 0 or (scope.depth >= DEEPEST and self.chance(0.8)):
                maker = self.update
            self.budget -= 1
            if (more := maker(scope)) is None:
                self.budget += 1
                continue
            self.features.add(maker.__name__)
            made += more
            count -= 1
        return made

    def observe(self, scope: Scope, variables: list[Known]) -> list[Node]:
        latest = {known.name: known for known in scope.known}
        seen = [
            k
            for k in variables
            if latest[k.name] is k and k.extent <= 4 and k.role is not Role.HIDDEN
        ]
        seen = [known for known in seen if self.chance(0.85)]
        total = binary(scope.sink, "*", number(31))
        for i, known in enumerate(seen):
            total = binary(total, "+^"[i % 2], self.fingerprint(known))
        return [do(assign(scope.sink, "", total))] if seen else []

    def body(self, scope: Scope, first: Optional[list[Node]] = None) -> Node:
        made = (first or []) + self.statements(scope, self.pick([1, 1, 2, 2, 3]))
        made += self.observe(scope, scope.known[scope.outer_count :])
        return block(made, self.pick(["", "any"]))

    # Declarations

    def new_name(self, scope: Optional[Scope] = None) -> str:
        """With a scope, now and then a name that hides an outer variable's."""
        if scope and self.chance(0.15):
            inner = {known.name for known in scope.known[scope.outer_count :]}
            outer = [k for k in scope.known[: scope.outer_count] if k.name not in inner]
            if hidden := [k for k in outer if not k.is_fixed and k.name.startswith("v")]:
                word = self.pick(hidden).name
                scope.known[:] = [
                    Known("", Role.HIDDEN) if k.name == word else k for k in scope.known
                ]
                return word
        self.names += 1
        return f"v{self.names}"

    def start_of(self, scope: Scope) -> tuple[Known, Node]:
        """A variable that is not marked uniform may still start so, which tempts the analysis."""
        uniform = self.chance(0.45)
        is_uniform = uniform and self.chance(0.5)
        role = self.pick([Role.WORD, Role.SMALL] + [Role.LINEAR] * 2 * (not uniform))
        if not uniform and self.chance(0.15):
            return Known("", Role.WORD), scope.sink  # Which will have changed by its next use.
        if role is Role.WORD:
            return Known("", role, WORD, is_uniform), self.word(scope, uniform)
        if role is Role.SMALL:
            of = self.pick([INT] * 6 + [LONG, SHORT, BYTE, BOOL, FLOAT])
            start = self.small(scope, uniform)
            if not uniform and self.chance(0.3):
                start = binary(cast(INT, builtin("threadIdx.y")), "+", self.small(scope, True))
            return Known("", role, of, is_uniform), start
        if self.chance(0.2):
            clamped = cast(INT, self.linear(scope, False))
            for function in self.random.sample(["min", "max"], self.pick([1, 2])):
                clamped = call("intrinsic", function, clamped, self.small(scope, True))
            return Known("", Role.SMALL, INT), clamped
        return Known(
            "", role, self.pick([INT, INT, INT, WORD, WORD, LONG, SIZE, BYTE])
        ), self.linear(scope)

    def introduce(self, scope: Scope, known: Known, start: Node) -> Node:
        scope.known.append(known)
        return declare(Variable(known.name, known.type), start)

    def declaration(self, scope: Scope) -> Made:
        word = self.new_name(scope)
        known, start = self.start_of(scope)
        known = replace(known, name=word, is_fixed=self.chance(0.3))
        variable = Variable(word, known.type, is_const=known.is_fixed and self.chance(0.6))
        scope.known.append(known)
        style = self.random.random()
        if style < 0.12 and not variable.is_const:
            return [declare(variable, None), do(assign(name(word), "", start))]
        if style < 0.2:
            return [declare(replace(variable, type=None), cast(known.type, start))]
        if style < 0.35:
            other = replace(known, name=self.new_name(), is_uniform=False)
            second = self.small(scope, self.chance(0.5))
            scope.known.append(other)
            parts = (declare(variable, start), declare(replace(variable, name=other.name), second))
            texts = (parts[0].text[:-1], f"{other.name} = {{0}}")
            return [
                Node(
                    "declarators",
                    "{0}, {1};",
                    tuple(replace(p, text=t) for p, t in zip(parts, texts)),
                )
            ]
        if style > 0.8 and known.role is Role.LINEAR and not variable.is_const:
            # Once it has changed, it cannot be worked out anew.
            return [declare(variable, start), do(assign(name(word), "+", self.small(scope, True)))]
        spelled = self.pick(["unsigned", "unsigned int", "word"]) if known.type is WORD else ""
        return [declare(variable, start, spelled)]

    def private_array(self, scope: Scope) -> Made:
        word, uniform = self.new_name(), self.chance(0.3)
        is_struct = self.chance(0.3)
        extent = 2 if is_struct else self.pick([2, 3, 4])
        variable = Variable(word, WORD, extent)
        head = (
            f"{self.pick(['Pair', 'uint2'])} {word}" if is_struct else f"unsigned {word}[{extent}]"
        )
        if is_struct or self.chance(0.6):
            starts = tuple(self.word(scope, uniform, 1) for _ in range(extent))
            holes = ", ".join(f"{{{i}}}" for i in range(extent))
            made = [Node("declare", f"{head} = {{{{{holes}}}}};", starts, variable)]
        else:
            inner = scope.inner()
            counter = self.counter(inner, True)
            fill = do(assign(element(name(word), counter), "", self.word(inner, uniform)))
            start = declare(Variable(counter.value, INT), number(0))
            test = binary(counter, "<", number(extent))
            made = [
                Node("declare", head + ";", (), variable),
                counted(start, test, increment(counter), block([fill], "any")),
            ]
        scope.known.append(Known(word, Role.STRUCT if is_struct else Role.ARRAY, extent=extent))
        return made

    def word_place(self, scope: Scope) -> Optional[Node]:
        """A word of the thread's own that it may change."""
        roles = (Role.WORD, Role.LINEAR, Role.ARRAY, Role.STRUCT, Role.OBJECT)
        found = [
            k
            for k in self.visible(scope, roles)
            if (k.type is WORD or k.type.members) and not (k.is_fixed or k.is_uniform)
        ]
        if not found:
            return None
        known = self.pick(found)
        return self.part_of(scope, known) if known.extent else name(known.name)

    def alias(self, scope: Scope) -> Made:
        place, word = self.word_place(scope) or scope.sink, self.new_name()
        if self.chance(0.25):
            scope.known.append(Known(word, Role.WORD))
            return [declare(Variable(word, WORD, is_reference=True), place)]
        if scope.is_kernel and self.chance(0.4):
            scope.known.append(Known(word, Role.ARRAY, is_fixed=True, extent=1, is_cursor=True))
            start = binary(name("in"), "+", self.pick([name("id"), scope.rank, number(0)]))
            return [declare(Variable(word, POINTER), start, "const unsigned*")]
        scope.known.append(Known(word, Role.ARRAY, extent=1))
        return [declare(Variable(word, POINTER), address(place))]

    # Updates

    def change(self, scope: Scope) -> Node:
        """An expression that changes one variable."""
        found = [
            known
            for known in self.visible(scope, SCALARS)
            if not known.is_fixed and (scope.together is Together.BLOCK or not known.is_uniform)
        ]
        if not found or self.chance(0.25):
            return assign(
                self.word_place(scope) or scope.sink, self.pick(["+", "^", "-"]), self.word(scope)
            )
        known = self.pick(found)
        target, uniform = name(known.name), known.is_uniform or self.chance(0.5)
        if known.type is not BOOL and self.chance(0.2):
            return increment(target, self.pick(["++{0}", "{0}++", "--{0}", "{0}--"]))
        if known.role is Role.WORD:
            return assign(target, self.pick(["", "+", "+", "^", "*"]), self.word(scope, uniform))
        if known.role is Role.LINEAR and self.chance(0.3):
            return assign(target, self.pick(["", "", "+", "-"]), self.linear(scope))
        return assign(target, self.pick(["", "+", "+", "-"]), self.small(scope, uniform))

    def update(self, scope: Scope) -> Made:
        cursors = [known for known in self.visible(scope, (Role.ARRAY,)) if known.is_cursor]
        if cursors and self.chance(0.5):
            return [
                do(
                    assign(
                        name(self.pick(cursors).name), "+", self.below(scope, 3, self.chance(0.7))
                    )
                )
            ]
        if self.chance(0.25):
            return [do(assign(scope.sink, self.pick("+^"), self.word(scope)))]
        return [do(self.disguised(self.change(scope)))]

    def nested_update(self, scope: Scope) -> Made:
        uniform = self.chance(0.3)
        condition = self.condition(scope, uniform, 0)
        inner = scope if uniform else replace(scope, together=Together.NONE)
        places = self.word_place(scope), self.word_place(scope)
        return [
            do(
                self.one_of(
                    lambda: binary(condition, self.pick(["&&", "||"]), self.change(inner)),
                    lambda: choice(condition, *(cast(BOOL, self.change(inner)) for _ in range(2))),
                    lambda: Node(
                        "comma", "{0}, {1}", (self.change(scope), self.change(scope)), level=1
                    ),
                    lambda: assign(scope.sink, "+", cast(INT, self.change(scope))),
                    lambda: assign(
                        choice(condition, places[0], places[1]), "+", self.word(scope, True)
                    )
                    if places[0] and places[1]
                    else None,
                )
            )
        ]

    # Control flow

    def some_condition(self, scope: Scope) -> tuple[Node, Together]:
        """A condition, and the threads that agree on it."""
        style = self.random.random()
        if style < 0.35:
            return self.condition(scope, True), Together.BLOCK
        if style < 0.42:  # All agree, though no analysis can tell.
            seeming = binary(binary(scope.rank, "/", number(2048)), "+", self.small(scope, True))
            return binary(seeming, "!=", number(1)), Together.BLOCK
        if style < 0.55 and self.size > 32:
            warp = binary(scope.rank, *self.pick([("/", number(32)), (">>", number(5))]))
            return (
                self.pick(
                    [
                        binary(scope.rank, "<", number(32)),
                        binary(warp, "==", number(self.pick([0, 1]))),
                    ]
                ),
                Together.WARP,
            )
        return self.condition(scope), Together.NONE

    def conditional(self, scope: Scope) -> Made:
        condition, together = self.some_condition(scope)
        arms = [self.body(scope.inner(together)) for _ in range(self.pick([1, 1, 2]))]
        return [branch(condition, *arms)]

    def loop_body(self, scope: Scope, *first: Node) -> Node:
        """A jump shows only if it skips a change."""
        jump = self.loop_jump(scope) if self.chance(0.3) else None
        return self.body(scope, [*first, *jump, do(self.change(scope))] if jump else [*first])

    def counter(self, scope: Scope, is_uniform: bool, of: Type = INT) -> Node:
        scope.known.append(Known(self.new_name(), Role.SMALL, of, is_uniform, True))
        return name(scope.known[-1].name)

    def loop(self, scope: Scope) -> Made:
        uniform = self.chance(0.65)
        limit = self.one_of(
            lambda: number(self.pick([2, 3, 4, 35])) if uniform else None,
            lambda: cast(INT, self.below(scope, self.pick([3, 5]), uniform)),
            lambda: binary(cast(INT, self.below(scope, 3, uniform)), "+", number(1)),
            lambda: binary(binary(name("n"), "%", number(3)), "+", number(2))
            if uniform and scope.has("n")
            else None,
        )
        splits = not uniform or self.chance(0.35)
        inner = replace(
            scope.inner(Together.NONE if splits else Together.BLOCK),
            jumps=(*scope.jumps, "break", "continue"),
        )
        # A counter may differ between threads that all make the same number of rounds.
        base = (
            self.pick([cast(INT, self.thread_x()), self.small(scope)])
            if self.chance(0.15)
            else None
        )
        counter = self.counter(inner, uniform and not base)
        first, end = (base, binary(base, "+", limit)) if base else (number(0), limit)
        start, test = declare(Variable(counter.value, INT), first), binary(counter, "<", end)
        step, style = increment(counter, self.pick(["++{0}", "{0}++"])), self.random.random()
        if style < 0.1:
            return [
                start,
                Node(
                    "loop",
                    "while ({1}) {3}",
                    (EMPTY, test, EMPTY, self.loop_body(inner, do(step))),
                    True,
                ),
            ]
        if style < 0.17:
            counting = binary(increment(counter, "{0}++"), "<", end)
            return [
                start,
                Node(
                    "loop", "while ({1}) {3}", (EMPTY, counting, EMPTY, self.loop_body(inner)), True
                ),
            ]
        if style < 0.27:
            counting = binary(increment(counter), "<", end)
            return [
                start,
                Node(
                    "loop",
                    "do {3} while ({1});",
                    (EMPTY, counting, EMPTY, self.loop_body(inner)),
                    False,
                ),
            ]
        if style < 0.34:
            leave = branch(binary(counter, ">=", end), block([Node("break", "break;")], "any"))
            parts = (start, number(1), step, self.loop_body(inner, leave))
            return [Node("loop", "for ({0}; {2}) {3}", parts, True)]
        if style < 0.44:
            step = Node("comma", "{0}, {1}", (step, self.change(inner)), level=1)
        if style > 0.85:
            scope.known.append(replace(inner.known[-1], is_uniform=False))
            return [
                declare(start.value, None),
                counted(do(assign(counter, "", first)), test, step, self.loop_body(inner)),
            ]
        made = counted(start, test, step, self.loop_body(inner))
        if not scope.in_macro and self.chance(0.15):
            made = replace(made, text="#pragma unroll\n" + made.text)
        return [made]

    def stride(self, usual: Node, value: int) -> Node:
        return usual

    def strided_loop(self, scope: Scope) -> Made:
        inner = replace(
            scope.inner(Together.NONE),
            jumps=(*scope.jumps, "break", "continue") if self.chance(0.2) else (),
            unseen_jumps=(*scope.jumps, *scope.unseen_jumps, "break", "continue"),
        )
        of = self.pick([INT, INT, WORD, LONG, SIZE])
        is_flat = self.size == self.block[0] and volume(self.grid) == self.grid[0]
        width, slot = builtin("blockDim.x"), None
        index = name(self.new_name())
        style = self.pick(["block", "grid", "other"])
        if style == "other" or not scope.is_kernel:
            first, bound = self.linear(scope, False), self.pick(
                [number(self.block[0] + 20), self.small(scope, True)]
            )
            stride = self.pick([number(self.block[0] // 2 + 9), width])
            of = self.pick([INT, LONG]) if self.chance(0.7) else of
        elif style == "block":
            first, bound = scope.rank if self.chance(0.7) or not is_flat else self.thread_x(), name(
                "n"
            )
            stride = width if self.size == self.block[0] else number(self.size)
            slot = binary(binary(self.block_number(), "*", bound), "+", index)
        else:
            first = self.global_x() if is_flat and self.chance(0.6) else name("id")
            stride = (
                binary(width, "*", builtin("gridDim.x"))
                if is_flat
                else number(self.size * volume(self.grid))
            )
            bound, slot = (
                self.pick([name("n"), binary(name("n"), "*", number(volume(self.grid)))]),
                index,
            )
        before = []
        stride = self.stride(stride, self.size * (volume(self.grid) if style == "grid" else 1))
        if self.chance(0.2):
            before.append(declare(Variable(self.new_name(), of, is_const=self.chance(0.5)), stride))
            stride = name(before[0].value.name)
        inner.known.append(Known(index.value, Role.LINEAR, of, is_fixed=True))
        work = (
            [do(assign(element(name("aux"), slot), self.pick("+^"), self.word(inner)))]
            if slot
            else []
        )
        body = block(work, "any") if work and self.chance(0.4) else self.body(inner, work)
        start, place = declare(Variable(index.value, of), first), self.random.random()
        if place < 0.15:
            before, start = [*before, start], EMPTY
        elif place < 0.3:
            before, start = [*before, declare(start.value, None)], do(assign(index, "", first))
        if place < 0.3 and self.chance(0.4):
            scope.known.append(Known(index.value, Role.LINEAR, of))
        if place < 0.15 and self.chance(0.5):
            before += self.statements(scope, 1)
        return [
            *before,
            counted(start, binary(index, "<", bound), assign(index, "+", stride), body),
        ]

    def block_number(self) -> Node:
        total = builtin("blockIdx.x")
        if volume(self.grid) > self.grid[0]:
            row = binary(
                binary(builtin("blockIdx.z"), "*", builtin("gridDim.y")), "+", builtin("blockIdx.y")
            )
            total = binary(binary(row, "*", builtin("gridDim.x")), "+", total)
        return total

    def switch(self, scope: Scope) -> Made:
        uniform, count = self.chance(0.6), self.pick([2, 3])
        arms = []
        for _ in range(count):
            inner = scope.inner(Together.BLOCK if uniform else Together.NONE)
            arm = self.body(replace(inner, jumps=(*inner.jumps, "break")))
            ending = [Node("break", "break;")] * self.chance(0.7)
            arms.append(block([*arm.parts, *ending], self.pick(["", "case"])))
        labels = [*(f"case {i}" for i in range(count - 1)), "default"]
        text = "".join(f"{label}: {{{i + 1}}}\n" for i, label in enumerate(labels))
        return [
            Node(
                "switch",
                "switch ({0}) {{\n" + text + "}}",
                (self.below(scope, count, uniform), *arms),
            )
        ]

    def jump(self, scope: Scope, kind: str, uniform: bool) -> list[Node]:
        inner = scope.inner(Together.BLOCK if uniform else Together.NONE)
        leave = Node(kind, kind + ";")
        if kind == "return" and scope.result:
            leave = Node(kind, "return {0};", (binary(scope.sink, "+", self.word(scope)),))
        before = self.statements(inner, 1) if self.chance(0.4) else []
        other = self.body(scope.inner(inner.together)) if self.chance(0.1) else None
        return [
            branch(
                self.condition(scope, uniform),
                block([*before, leave], self.pick(["", "any"])),
                other,
            )
        ]

    def loop_jump(self, scope: Scope) -> Made:
        kinds = [kind for kind in scope.jumps if kind != "return"]
        uniform = scope.together > Together.NONE and self.chance(0.7)
        return self.jump(scope, self.pick(kinds), uniform) if kinds else None

    def early_exit(self, scope: Scope) -> Made:
        return self.jump(scope, "return", self.chance(0.25)) if "return" in scope.jumps else None

    def wrapped(self, scope: Scope) -> Made:
        """Statements in braces, in a lambda, under a directive or in a macro."""
        style = self.pick(["braces", "lambda", "directive", "macro", "macro", "macro of several"])
        if style == "braces" or scope.in_macro:
            return [replace(self.body(scope.inner()), value="")]
        if style == "directive":
            text = self.pick(
                ["#if 1\n{0}\n#endif", "#ifdef NOT_DEFINED\n(void)0;\n#else\n{0}\n#endif"]
            )
            return [
                Node("sequence", text, tuple(self.statements(replace(scope, in_macro=True), 1)))
            ]
        if style == "macro of several":
            several = self.statements(replace(scope, in_macro=True), 2)
            return [self.as_macro(Node("sequence", parts=tuple(several)), "{0}")]
        inner = replace(scope.inner(), jumps=(), unseen_jumps=(), in_macro=True)
        body = replace(self.body(inner), value="")
        if style == "lambda":
            return [Node("lambda", "[&] {0}();", (body,))]
        return [Node("sequence", "{0};", (self.as_macro(body, "do {0} while (0)"),))]
