"""Random statements in which threads work together: barriers, shared memory, warps, atomics."""

from dataclasses import replace
from typing import Optional

from .expressions import FULL_MASK, Known, Role, Scope, Together
from .statements import Made, Statements, address
from .syntax import (
    BINS,
    INT,
    WORD,
    Node,
    Variable,
    assign,
    binary,
    block,
    branch,
    call,
    cast,
    counted,
    declare,
    do,
    element,
    name,
    number,
)

ATOMICS = ["atomicAdd", "atomicAdd", "atomicSub", "atomicXor", "atomicOr", "atomicMax", "atomicMin"]


class Cooperation(Statements):
    has_dynamic_shared = False

    def sync(self) -> Node:
        made = call("barrier", "__syncthreads")
        return do(replace(made, text="SYNC()") if self.chance(2 * self.macro_rate) else made)

    def warp_sync(self, scope: Scope) -> Node:
        made = call("warp_barrier", "__syncwarp", scope.mask)
        return do(replace(made, text="__syncwarp()") if scope.mask is FULL_MASK else made)

    def maybe(self, scope: Scope) -> list[Node]:
        return self.statements(scope, 1) if self.budget > 0 and self.chance(0.3) else []

    def use(self, scope: Scope, result: Node, uniform: bool = False) -> list[Node]:
        """Statements that put a collective's result to use."""
        style = self.random.random()
        if style < 0.35:
            return [self.introduce(scope, Known(self.new_name(), Role.WORD, WORD, uniform), result)]
        if style < 0.5:
            together = Together.BLOCK if uniform else Together.NONE
            return [branch(binary(result, "&", number(1)), self.body(scope.inner(together)))]
        return [
            do(assign(self.word_place(scope) or scope.sink, self.pick(["+", "+", "^"]), result))
        ]

    def shared(self, extent: int) -> tuple[Node, Node]:
        """A declaration, and the name that it declares."""
        word = "s" + self.new_name()
        text = f"__shared__ unsigned {word}{f'[{extent}]' * (extent > 0)};"
        if extent == self.size and not self.has_dynamic_shared and self.chance(0.25):
            self.has_dynamic_shared = True
            text = f"extern __shared__ unsigned {word}[];"
        return Node("declare", text, (), Variable(word, WORD, extent, is_shared=True)), name(word)

    def read_shared(self, scope: Scope, known: Known, end: Node) -> list[Node]:
        """What follows a barrier after the stores. A last one keeps the next round's apart."""
        scope.known.append(known)
        loaded = self.part_of(scope, known) if known.extent else name(known.name)
        made = self.use(scope, loaded, not known.extent) + self.maybe(scope)
        scope.known[scope.known.index(known)] = Known("", Role.HIDDEN)
        return made + [end] * (scope.depth > 0 or not scope.is_kernel or self.chance(0.2))

    def barrier(self, scope: Scope) -> Made:
        return [self.sync()] if scope.together is Together.BLOCK else None

    def block_vote(self, scope: Scope) -> Made:
        if scope.together < Together.BLOCK:
            return None
        function = "__syncthreads_" + self.pick(["count", "or", "and"])
        return self.use(scope, call("barrier", function, self.condition(scope)), True)

    def exchange(self, scope: Scope) -> Made:
        if scope.together < Together.BLOCK:
            return None
        declaration, array = self.shared(self.size)
        made = [declaration, do(assign(element(array, scope.rank), "", self.word(scope)))]
        made += [*self.maybe(scope), self.sync()]
        known = Known(array.value, Role.ARRAY, WORD, True, True, self.size)
        made += self.read_shared(scope, known, self.sync())
        if self.chance(0.5):
            made += [self.sync(), do(assign(element(array, scope.rank), "", number(0)))]
        return made

    def broadcast(self, scope: Scope) -> Made:
        if scope.together < Together.BLOCK:
            return None
        declaration, word = self.shared(0)
        is_chosen = binary(scope.rank, "==", number(self.pick([0, 0, self.size - 1])))
        store = branch(is_chosen, block([do(assign(word, "", self.word(scope)))], "any"))
        known = Known(word.value, Role.WORD, WORD, True, True)
        return [declaration, store, self.sync(), *self.read_shared(scope, known, self.sync())]

    def tree_reduction(self, scope: Scope) -> Made:
        if scope.together < Together.BLOCK or self.size < 2:
            return None
        declaration, array = self.shared(self.size)
        own, half = element(array, scope.rank), name(self.new_name())
        add = do(assign(own, "+", element(array, binary(scope.rank, "+", half))))
        step = block([branch(binary(scope.rank, "<", half), block([add], "any")), self.sync()])
        start = declare(Variable(half.value, self.pick([INT, WORD])), number(self.size // 2))
        halving = counted(start, binary(half, ">", number(0)), assign(half, ">>", number(1)), step)
        made = [declaration, do(assign(own, "", self.word(scope))), self.sync(), halving]
        known = Known(array.value, Role.ARRAY, WORD, True, True, 1)
        return made + self.read_shared(scope, known, self.sync())

    def shared_atomics(self, scope: Scope) -> Made:
        if scope.together < Together.BLOCK:
            return None
        count = min(self.size, self.pick([1, 4, 5]))
        declaration, array = self.shared(count)
        clear = do(assign(element(array, scope.rank), "", number(77)))
        made = [declaration, branch(binary(scope.rank, "<", number(count)), block([clear], "any"))]
        made += [self.sync(), self.atomic(scope, array, count, self.pick(ATOMICS)), self.sync()]
        known = Known(array.value, Role.ARRAY, WORD, True, True, count)
        return made + self.read_shared(scope, known, self.sync())

    def atomic(self, scope: Scope, array: Node, count: int, function: str) -> Node:
        uniform = self.chance(0.3)
        index = self.below(scope, count, uniform)
        target = self.pick([address(element(array, index)), binary(array, "+", index)])
        return do(call("atomic", function, target, self.word(scope, uniform)))

    def global_atomic(self, scope: Scope) -> Made:
        # Different operations on one word would not commute.
        function = ATOMICS[self.size % len(ATOMICS)]
        return [self.atomic(scope, name("bins"), BINS, function)] if scope.is_kernel else None

    def shuffled(self, scope: Scope, value: Node) -> Node:
        function = self.pick(
            ["__shfl_sync", "__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync"]
        )
        operand = self.one_of(
            lambda: number(self.pick([0, 1, 1, 2, 3, 4, 16])),
            lambda: self.below(scope, 32, self.chance(0.5)),
        )
        width = self.pick([32, 32, 32, 16, 8, 2])
        if scope.mask is not FULL_MASK:
            function, width = "__shfl_sync", 32
            operand = binary(call("intrinsic", "__ffs", scope.mask), "-", number(1))
        elif self.size % width:
            function = "__shfl_up_sync"
        made = call("shuffle", function, scope.mask, value, operand, number(width))
        return replace(made, text=made.text.replace(", {3}", "")) if width == 32 else made

    def warp_value(self, scope: Scope, depth: int = 1) -> Node:
        def vote() -> Node:
            function = self.pick(["__ballot_sync", "__ballot_sync", "__any_sync", "__all_sync"])
            return call("vote", function, scope.mask, self.condition(scope, self.chance(0.15)))

        def inner() -> Optional[Node]:
            return self.warp_value(scope, 0) if depth else None

        return self.disguised(
            self.one_of(
                vote,
                lambda: call("intrinsic", "__popc", vote()),
                *[lambda: self.shuffled(scope, self.word(scope, self.chance(0.15), 1))] * 3,
                lambda: self.shuffled(scope, self.one_of(lambda: self.linear(scope), inner)),
                lambda: binary(
                    cast(WORD, self.one_of(inner)),
                    "+",
                    self.one_of(inner, lambda: self.word(scope)),
                )
                if depth
                else None,
            )
        )

    def warp_operation(self, scope: Scope) -> Made:
        return self.use(scope, self.warp_value(scope)) if scope.together else None

    def warp_reduction(self, scope: Scope) -> Made:
        place = self.word_place(scope)
        if not scope.together or scope.mask is not FULL_MASK or self.size % 32 or not place:
            return None
        offset = name(self.new_name())
        function = self.pick(["__shfl_down_sync", "__shfl_xor_sync", "__shfl_up_sync"])
        moved = call("shuffle", function, FULL_MASK, place, offset, number(32))
        start = declare(Variable(offset.value, INT), number(16))
        body = block([do(assign(place, "+", moved))], "any")
        return [
            counted(start, binary(offset, ">", number(0)), assign(offset, "/", number(2)), body)
        ]

    def masked_warp(self, scope: Scope) -> Made:
        """Warp operations among the lanes that take a branch."""
        if not scope.together:
            return None
        condition, mask = self.condition(scope), self.new_name()
        ballot = call("vote", "__ballot_sync", scope.mask, condition)
        made = [self.introduce(scope, Known(mask, Role.WORD, is_fixed=True), ballot)]
        arms = []
        for lanes in [name(mask), binary(scope.mask, "^", name(mask))][: self.pick([1, 1, 1, 2])]:
            inner = replace(scope.inner(Together.WARP), mask=lanes)
            arms.append(self.body(inner, self.use(inner, self.warp_value(inner))))
        return [*made, branch(condition, *arms)]

    def warp_exchange(self, scope: Scope) -> Made:
        if not scope.together or scope.mask is not FULL_MASK or self.size % 2:
            return None
        declaration, array = self.shared(self.size)
        store = do(assign(element(array, scope.rank), "", self.word(scope)))
        loaded = element(array, binary(scope.rank, "^", number(1)))
        return [
            declaration,
            store,
            self.warp_sync(scope),
            *self.use(scope, loaded),
            self.warp_sync(scope),
        ]
