"""A unit's device program. Without -rdc it shares no function and no variable with another."""

from ..syntax import Case, Function, Node, Place, Variable
from .memory import Memory
from .numbers import require
from .parser import Parser
from .preprocessor import expand, tokens_of


class Unit:
    def __init__(self, case: Case, place: Place, is_switched: bool) -> None:
        self.case, self.place, self.is_switched = case, place, is_switched
        self.functions = {f.name: f for f in case.functions if f.place in (place, Place.HEADER)}
        self.symbols = {
            symbol.variable.name: (symbol.variable, Memory(list(symbol.starts)))
            for symbol in case.symbols
        }
        self.statics: dict[Variable, Memory] = {}
        self.macros = {
            macro.name: (macro.parameters, tokens_of(macro.bodies[-is_switched]))
            for macro in case.macros
        }
        self.trees: dict[int, Node] = {}

    def function(self, word: str) -> Function:
        require(word in self.functions, "a name is not declared")
        return self.functions[word]

    def parsed(self, node: Node) -> Node:
        """What a node that is only text means, once its macros are expanded."""
        if id(node) not in self.trees:
            parser = Parser(expand(tokens_of(node.value), self.macros), node.parts)
            self.trees[id(node)] = parser.whole(is_expression=node.kind == "tokens")
        return self.trees[id(node)]
