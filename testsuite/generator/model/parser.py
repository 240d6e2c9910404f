"""Parses the little of C that macros expand to."""

from ..syntax import EMPTY, INT, WORD, Node, assign, binary, builtin, choice, do, name, number
from .numbers import require
from .preprocessor import Tokens

# From the loosest to the tightest.
OPERATORS = [("|",), ("^",), ("&",), ("==", "!="), ("<", ">"), ("+", "-"), ("*", "/", "%")]
ASSIGNMENTS = ("=", "+=", "-=", "*=", "^=")


class Parser:
    def __init__(self, tokens: Tokens, operands: tuple[Node, ...]) -> None:
        self.rest = ["", *reversed(tokens)]
        self.operands = operands

    def take(self, *wanted: str) -> str:
        return self.rest.pop() if self.rest[-1] in wanted else ""

    def expect(self, *tokens: str) -> None:
        require(all(map(self.take, tokens)), "a macro leaves a syntax error")

    def whole(self, is_expression: bool) -> Node:
        made = self.expression() if is_expression else self.statements()
        require(self.rest == [""], "a macro leaves a syntax error")
        return made

    def statements(self) -> Node:
        parts = []
        while self.rest[-1] not in ("", "}"):
            parts.append(self.statement())
        return Node("sequence", parts=tuple(parts))

    def statement(self) -> Node:
        if self.take("if"):
            parts = [self.primary(), self.statement()]
            return Node("if", parts=(*parts, self.statement()) if self.take("else") else (*parts,))
        if self.take("do"):
            self.expect("{")
            body = self.statements()
            self.expect("}", "while", "(", "0", ")", ";")
            return Node("loop", parts=(EMPTY, number(0), EMPTY, body), value=False)
        if jump := self.take("return", "break", "continue"):
            made = Node(jump, parts=() if self.rest[-1] == ";" else (self.expression(),))
        else:
            made = EMPTY if self.rest[-1] == ";" else do(self.expression())
        self.expect(";")
        return made

    def expression(self) -> Node:
        left = self.operation(0)
        if self.take("?"):
            middle = self.expression()
            self.expect(":")
            return choice(left, middle, self.expression())
        sign = self.take(*ASSIGNMENTS)
        return assign(left, sign[:-1], self.expression()) if sign else left

    def operation(self, level: int) -> Node:
        if level == len(OPERATORS):
            return self.primary()
        left = self.operation(level + 1)
        while sign := self.take(*OPERATORS[level]):
            left = binary(left, sign, self.operation(level + 1))
        return left

    def primary(self) -> Node:
        token = self.rest.pop()
        if token == "(":
            inside = self.expression()
            self.expect(")")
            return inside
        if token.startswith("{"):
            return self.operands[int(token[1:-1])]
        if token[:1].isdigit():
            return number(int(token.rstrip("u")), WORD if token.endswith("u") else INT)
        return builtin(token) if "." in token else name(token)
