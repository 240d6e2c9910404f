"""Makes a failing case as small as it can, while the model finds it valid and it still fails."""

from dataclasses import replace
from itertools import islice
from typing import Callable, Iterator

from .kernels import Sample, modelled
from .model import Invalid
from .syntax import KERNELS, WORD, Case, Launch, Node, Place, number, walk

# Compiling a program costs more than a few more kernels in it do.
AT_ONCE = 16
COMPUTED: tuple[str, ...] = ("binary", "logical", "unary", "cast", "choice", "intrinsic", "call")
COMPUTED += ("shuffle", "vote", "tokens")


def size_of(node: Node) -> int:
    return sum(1 for _ in walk(node))


def simpler_statements(node: Node) -> Iterator[tuple[Node, ...]]:
    """What could stand for the statement in its list."""
    yield ()
    if node.kind in ("block", "sequence", "macro", "lambda"):
        yield node.parts
    elif node.kind in ("if", "loop", "switch"):
        yield from (part.parts for part in node.parts if part.kind == "block")
    elif node.kind == "arms":
        yield from (arm.parts for arm in node.parts)
    if node.kind == "if" and node.parts[2:]:
        yield (replace(node, text="if ({0}) {1}", parts=node.parts[:2]),)


def simpler(node: Node) -> Iterator[Node]:
    """Each tree that is one step smaller."""

    def with_parts(i: int, parts: tuple[Node, ...]) -> Node:
        return replace(node, parts=node.parts[:i] + parts + node.parts[i + 1 :])

    if node.kind in COMPUTED:
        yield number(1, WORD)
    if node.kind in (*COMPUTED, "comma") or (node.kind == "macro" and node.text == "({0})"):
        yield from node.parts
    for i, part in enumerate(node.parts):
        if node.kind in ("block", "sequence") and part.kind != "initialisers":
            yield from (with_parts(i, parts) for parts in simpler_statements(part))
        yield from (with_parts(i, (smaller,)) for smaller in simpler(part))


def simpler_hosts(case: Case) -> Iterator[Case]:
    yield replace(case, has_plain_host=True)
    if own := tuple(launch for launch in case.launches if launch.unit is Place.MAIN):
        functions = tuple(f for f in case.functions if f.place is not Place.OTHER)
        yield replace(case, launches=own, functions=functions)
    yield replace(case, launches=case.launches[:1])
    yield replace(case, grid=(1, 1, 1))
    yield replace(case, transfers=case.transfers[1:])
    yield replace(case, transfers=case.transfers[:-1])
    yield replace(case, host_calls=())
    plain = tuple(Launch(launch.unit, launch.constant) for launch in case.launches)
    yield replace(case, launches=plain, symbols=())
    yield replace(case, launches=plain)


def candidates(case: Case) -> Iterator[Case]:
    """Those that remove the most come first."""
    yield from (other for other in simpler_hosts(case) if other != case)
    steps = []
    for i, function in enumerate(case.functions):
        before, after = case.functions[:i], case.functions[i + 1 :]
        size = size_of(function.body)
        if function.name not in KERNELS.values():
            steps.append((size, before + after))
        for body in simpler(function.body):
            steps.append((size - size_of(body), (*before, replace(function, body=body), *after)))
    for _, functions in sorted(steps, key=lambda step: -step[0]):
        yield replace(case, functions=functions)


def valid(cases: Iterator[Case]) -> Iterator[Sample]:
    for case in cases:
        try:
            yield modelled(case)
        except Invalid:
            continue


def shrink(sample: Sample, still_fail: Callable[[list[Sample]], list[bool]], tries: int) -> Sample:
    """`still_fail` is called at most `tries` times."""
    untried = valid(candidates(sample.case))
    for _ in range(tries):
        batch = list(islice(untried, AT_ONCE))
        if not batch:
            break
        failing = [smaller for smaller, fails in zip(batch, still_fail(batch)) if fails]
        if failing:
            sample = failing[0]
            untried = valid(candidates(sample.case))
    return sample
