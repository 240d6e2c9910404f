"""The CUDA text of a case's device code."""

import re
from textwrap import indent
from typing import Optional

from .syntax import SWITCH, Case, Function, Macro, Node, Place, Type

# Starts the name of each macro. A case's number is added to it, since cases share a unit.
MACRO_PREFIX = "CASE_"
TALLIED = """\
struct Tallied : Base {
  unsigned* tally;
  Tallied(const Base& base, unsigned* at) : Base(base), tally(at) {}
  __host__ __device__ ~Tallied() {
#ifdef __CUDA_ARCH__
    atomicAdd(tally, 1u);
#endif
  }
};
"""


def declares(node: Node) -> bool:
    return node.kind in ("declare", "declarators") or (
        node.kind in ("sequence", "macro") and any(map(declares, node.parts))
    )


def definition(macro: Macro) -> str:
    listed = f"({', '.join(macro.parameters)})" if macro.parameters else ""
    off, *on = (f"#define {macro.name}{listed} {body}".rstrip() for body in macro.bodies)
    if not on:
        return off
    if len(off) % 2:
        return f"#ifndef {SWITCH}\n{off}\n#else\n{on[0]}\n#endif"
    return f"#ifdef {SWITCH}\n{on[0]}\n#else\n{off}\n#endif"


def device_code(case: Case) -> dict[Place, str]:
    """A macro is defined only if it is used, and in the header if two files use it."""
    printer = Printer(case.passed.type if case.passed and case.passed.is_tallied else None)
    texts = {
        place: printer.functions([f for f in case.functions if f.place is place]) for place in Place
    }
    for symbol in reversed(case.symbols):
        variable, starts = symbol.variable, ", ".join(f"{start}u" for start in symbol.starts)
        rest = f"[{variable.extent}] = {{{starts}}}" if variable.extent else f" = {starts}"
        line = f"{symbol.qualifiers} unsigned {variable.name}{rest};\n"
        texts[Place.HEADER] = line + texts[Place.HEADER]
    macros = [(macro.name, definition(macro)) for macro in case.macros] + printer.macros
    for word, text in reversed(macros):
        if users := [place for place in Place if re.search(rf"{word}\b", texts[place])]:
            home = Place.HEADER if users[1:] else users[0]
            texts[home] = f"{text}\n{texts[home]}"
    return texts


class Printer:
    def __init__(self, tallied: Optional[Type] = None) -> None:
        self.tallied = tallied
        self.macros: list[tuple[str, str]] = []  # The names and definitions that it has made.

    def functions(self, functions: list[Function]) -> str:
        """A class stands where its last member does, after the functions that its members call."""
        texts = []
        for function in functions:
            members = [other for other in functions if other.owner is function.owner]
            if function.owner is None:
                texts.append(self.function(function))
            elif function is members[-1]:
                texts.append(self.record(function.owner, members))
        return "\n".join(texts)

    def record(self, of: Type, functions: list[Function]) -> str:
        lines = [f"{m.type.name} {m.name};\n" for m in of.members if m.type]
        inside = "".join([*lines, *map(self.function, functions)])
        text = f"struct {of.name} {{\n{indent(inside, '  ')}}};\n"
        return text + TALLIED.replace("Base", of.name) if of is self.tallied else text

    def function(self, function: Function) -> str:
        head, parts = function.head, function.body.parts
        if parts and parts[0].kind == "initialisers":
            head, parts = f"{head} : {', '.join(map(self.text, parts[0].parts))}", parts[1:]
        return f"{head} {self.block(Node('block', parts=parts))}\n"

    def text(self, node: Node) -> str:
        if node.kind == "block":
            return self.block(node)
        if node.kind == "macro":
            return self.macro(node)
        parts = [self.text(part) for part in node.parts]
        if node.kind == "sequence":
            return (node.text or "{0}").format("\n".join(parts))
        for i, level in enumerate(node.needs):
            if node.parts[i].level < level:
                parts[i] = f"({parts[i]})"
        return node.text.format(*parts)

    def block(self, node: Node) -> str:
        lines = "\n".join(map(self.text, node.parts))
        kinds = [part.kind for part in node.parts]
        simple = ("do", "break", "continue", "return")
        allowed = {"simple": simple, "any": (*simple, "if", "loop")}.get(node.value, ())
        if len(kinds) == 1 and kinds[0] in allowed and not lines.startswith("#"):
            return lines
        if node.value == "case" and kinds and not any(map(declares, node.parts)):
            return "\n" + indent(lines, "  ")
        return "{\n" + indent(lines, "  ") + "\n}"

    def macro(self, node: Node) -> str:
        """Moves the code into a macro. The variable that `value` names becomes its argument."""
        body = node.text.format(self.text(node.parts[0]))
        used = word = f"{MACRO_PREFIX}M{len(self.macros)}"
        defined = used
        if node.value:
            body = re.sub(rf"(?<![\w.]){node.value}\b", "given", body)
            defined, used = f"{used}(given)", f"{used}({node.value})"
        self.macros.append((word, f"#define {defined} " + body.replace("\n", " \\\n  ")))
        return used
