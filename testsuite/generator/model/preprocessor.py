"""C's substitution of macros, which knows tokens and nothing of precedence."""

import re

Tokens = list[str]
Definitions = dict[str, tuple[tuple[str, ...], Tokens]]  # The parameters and body of each macro.


def tokens_of(text: str) -> Tokens:
    """{0}, {1} and so on are operands that need no brackets, and count as one token."""
    return re.findall(r"\{\d+\}|[\w.]+|[-+*^|&=!]=|\S", text)


def take_arguments(rest: Tokens) -> list[Tokens]:
    """Removes a bracketed list from the front of the tokens."""
    arguments: list[Tokens] = [[]]
    depth = 0
    del rest[0]
    while (token := rest.pop(0)) != ")" or depth:
        depth += (token == "(") - (token == ")")
        if token == "," and not depth:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments


def expand(tokens: Tokens, macros: Definitions) -> Tokens:
    """A body names only earlier macros, so none is met within its own expansion."""
    rest, done = list(tokens), []
    while rest:
        token = rest.pop(0)
        if token not in macros:
            done.append(token)
            continue
        parameters, body = macros[token]
        arguments = take_arguments(rest) if parameters else []
        given = {word: expand(text, macros) for word, text in zip(parameters, arguments)}
        rest[:0] = [new for old in body for new in given.get(old, [old])]
    return done
