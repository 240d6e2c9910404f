"""Random statements whose result C++ leaves open, and NVIDIA's hardware settles."""

from .cooperation import Cooperation
from .expressions import FULL_MASK, Scope
from .statements import Made
from .syntax import (
    BYTE,
    INT,
    LONG,
    PREFIX,
    SHORT,
    SIZE,
    WORD,
    Conversion,
    Node,
    Variable,
    assign,
    binary,
    block,
    branch,
    cast,
    counted,
    declare,
    do,
    element,
    name,
    number,
    unary,
)


def folded(wide: Node) -> Node:
    """An unsigned that shows both halves of a 64-bit value."""
    remainder = binary(cast(SIZE, wide), "%", number(0xFFFFFFFB, WORD))
    return cast(WORD, binary(remainder, "+", number(1)))


class Hardware(Cooperation):
    def wide_cast(self, scope: Scope) -> Made:
        to = self.pick([INT, INT, WORD, WORD, LONG, SIZE, BYTE, SHORT])
        exponent = self.pick([None, -1, 4, 12, 27, 30, 31, 60, 62, 70])
        meaning = Conversion(to, exponent, is_double=self.chance(0.4))
        scale = "INFINITY" if exponent is None else f"0x1p{exponent}f"
        product = f"{'(double)' * meaning.is_double}{{0}} * {scale}"
        text = self.pick([f"({to.name})({product})", f"static_cast<{to.name}>({product})"])
        made = Node("conversion", text, (self.small(scope),), meaning, PREFIX, (PREFIX,))
        return self.use(scope, folded(made))

    def wide_shift(self, scope: Scope) -> Made:
        value = cast(self.pick([INT, WORD, WORD, LONG, SIZE]), self.word(scope))
        count = self.one_of(
            lambda: self.below(scope, 80),
            lambda: binary(number(32), "-", self.small(scope)),
            lambda: self.small(scope),
        )
        return self.use(scope, folded(binary(value, self.pick(["<<", ">>"]), count)))

    def overflow(self, scope: Scope) -> Made:
        """Signed arithmetic on large values, used as a compiler would like to simplify it."""
        value, factor = cast(INT, self.word(scope)), number(self.pick([3, 31, 0x10001, 0x7FFFFFFF]))
        wrapped = self.one_of(
            lambda: binary(value, "*", factor),
            lambda: binary(value, self.pick("+-"), number(0x7FFFFFF0)),
            lambda: unary("-", binary(value, "<<", number(31))),
        )
        seen = self.one_of(
            lambda: binary(wrapped, "/", factor),
            lambda: binary(wrapped, self.pick("<>"), self.pick([value, number(0)])),
            lambda: cast(LONG, wrapped),
        )
        return self.use(scope, folded(seen))

    def lanes_in_step(self, scope: Scope) -> Made:
        if not scope.together or scope.mask is not FULL_MASK or self.size % 2:
            return None
        declaration, array = self.shared(self.size)
        own, lane = element(array, scope.rank), binary(scope.rank, "%", number(32))
        partner = element(array, binary(scope.rank, "^", number(1)))
        step = name(self.new_name())
        add = do(assign(own, "+", element(array, binary(scope.rank, "-", step))))
        scan = counted(
            declare(Variable(step.value, WORD), number(1)),
            binary(step, "<", number(32)),
            assign(step, "*", number(2)),
            block([branch(binary(lane, ">=", step), block([add], "any"))], "any"),
        )
        swap = do(assign(own, self.pick(["", "+"]), partner))
        is_odd = binary(scope.rank, "&", number(1))
        hand_over = branch(is_odd, block([do(assign(partner, "", number(9)))], "any"))
        first = do(assign(own, "", self.word(scope)))
        stores = [first, self.pick([scan, swap, hand_over])][: self.pick([1, 2, 2, 2])]
        in_step = [Node("in_step", "{0}", (store,)) for store in stores]
        return [declaration, *in_step, *self.use(scope, partner), self.warp_sync(scope)]
