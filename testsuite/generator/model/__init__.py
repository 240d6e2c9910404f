"""What a case must print: an interpreter of its tree, by the rules of C++ and of CUDA.

All the threads of a block take each step together, with those that a branch leaves out set aside.
That is one valid order, and the checks of memory, barriers and masks make sure that every other
order gives the same result. Code that no thread reaches is run by none, which checks its names.
"""

from itertools import product
from typing import Optional

from .. import host
from ..syntax import INT, POINTER, WORD, Case, Variable
from .execution import Block
from .memory import Memory
from .numbers import Invalid

__all__ = ["Invalid", "expected_output"]


def launch(case: Case, constant: Optional[int], arrays: dict[str, list[int]]) -> None:
    memories = {word: Memory(values, is_global=True) for word, values in arrays.items()}
    kernel = case.functions[-1]
    arguments = [
        *((POINTER, (memories[word], 0)) for word in ("in", "out", "aux")),
        (POINTER, (memories["aux"], host.first_bin(case))),
        (INT, case.n),
        (WORD, case.m),
    ]
    for z, y, x in product(*map(range, reversed(case.grid))):
        block = Block(case, (x, y, z), list(memories.values()))
        threads = list(range(block.size))
        if constant is not None:
            block.initialise(
                Variable("N", INT, is_const=True), (INT, [constant] * block.size), threads
            )
        for parameter, (of, value) in zip(kernel.parameters, arguments):
            block.initialise(parameter, (of, [value] * block.size), threads)
        block.run_sequence(kernel.body, threads)
        for memory in memories.values():
            memory.end_block()


def expected_output(case: Case) -> list[int]:
    """The words of `out` and then of `aux`. Raises Invalid."""
    arrays = {array.name: array.contents() for array in host.arrays_of(case)}
    for i, constant in enumerate(case.launches):
        if i > 0:
            arrays["in"][: len(arrays["out"])] = arrays["out"]
        launch(case, constant, arrays)
    return arrays["out"] + arrays["aux"]
