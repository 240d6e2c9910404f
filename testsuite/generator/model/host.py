"""What the host does: copies, launches and calls of its own."""

from itertools import product

from ..arrays import arrays_of, first_bin
from ..syntax import (
    INT,
    KERNELS,
    POINTER,
    RUNNING,
    WORD,
    Case,
    Launch,
    Place,
    Transfer,
    Variable,
)
from .calls import member_places
from .execution import Block
from .memory import Memory
from .numbers import require
from .unit import Unit

Arrays = dict[str, list[int]]


def count_turns(launch: Launch) -> tuple[int, int]:
    """What the argument reads from the launch's counter, and what the counter ends as. CUDA
    evaluates the configuration first."""
    before = int("++" in launch.in_configuration)
    read = before + launch.in_argument.startswith("++") if launch.in_argument else 0
    return read, before + ("++" in launch.in_argument)


def run_kernel(unit: Unit, launch: Launch, arrays: Arrays) -> None:
    case, kernel = unit.case, unit.function(KERNELS[launch.unit])
    memories = {word: Memory(arrays[word], is_global=True) for word in ("in", "out", "aux")}
    arguments = [
        *((POINTER, (memory, 0)) for memory in memories.values()),
        (POINTER, (memories["aux"], first_bin(case))),
        (INT, case.n),
        (WORD, (case.m + count_turns(launch)[0]) % (1 << 32)),
    ]
    unit.statics = {key: Memory(old.values, is_global=True) for key, old in unit.statics.items()}
    for z, y, x in product(*map(range, reversed(case.grid))):
        block = Block(unit, (x, y, z), list(memories.values()))
        threads = list(range(block.size))
        if launch.constant is not None:
            constants = (INT, [launch.constant] * block.size)
            block.initialise(Variable("N", INT, is_const=True), constants, threads)
        for parameter, (of, value) in zip(kernel.parameters, arguments):
            block.initialise(parameter, (of, [value] * block.size), threads)
        if case.passed:
            # Only its bytes are passed: no constructor or destructor runs on the device.
            unit.function(f"{case.passed.type.name}::each")
            objects = block.new_objects(case.passed.type, threads)
            for i, word in enumerate(case.passed.values):
                block.store(member_places(objects, i), (WORD, [word] * block.size), threads)
            block.initialise(kernel.parameters[-1], objects, threads)
        block.run_body(kernel.body, threads)
        for memory in (*memories.values(), *unit.statics.values()):
            memory.end_block()


def copy(transfer: Transfer, arrays: Arrays) -> None:
    to, start, count = transfer.to, transfer.start, transfer.count
    words = arrays[transfer.source][start:] if transfer.source else [start * 0x01010101] * count
    require(min(len(words), len(arrays[transfer.target]) - to) >= count, "out of bounds")
    arrays[transfer.target][to : to + count] = words[:count]


def host_results(case: Case, is_switched: bool) -> list[int]:
    """The host has static variables of its own, so it is to the model one more unit."""
    host = Block(Unit(case, Place.MAIN, is_switched), (0, 0, 0), [])
    calls = (host.invoke(host.unit.function(RUNNING), [(WORD, [a])], [0]) for a in case.host_calls)
    return [result for _, (result,) in calls]


def expected_output(case: Case, is_switched: bool = False) -> list[int]:
    """The words of `out` and `aux`, the launches' counters and the results of the host's calls.
    Raises Invalid."""
    arrays = {array.name: array.contents() for array in arrays_of(case)}
    arrays["h_in"] = list(arrays["in"])
    units = {place: Unit(case, place, is_switched) for place in KERNELS}
    last = [transfer for transfer in case.transfers if transfer.target.startswith("h_")]
    for transfer in case.transfers:
        if transfer not in last:
            copy(transfer, arrays)
    for i, launch in enumerate(case.launches):
        unit = units[launch.unit]
        if i > 0:
            arrays["in"][: len(arrays["out"])] = arrays["out"]
        for word, first, values in launch.settings:
            require(word in unit.symbols, "a name is not declared")
            unit.symbols[word][1].values[first : first + len(values)] = values
        run_kernel(unit, launch, arrays)
    arrays.update(h_out=list(arrays["out"]), h_aux=list(arrays["aux"]))
    for transfer in last:
        copy(transfer, arrays)
    turns = [count_turns(launch)[1] for launch in case.launches if launch.in_configuration]
    return arrays["h_out"] + arrays["h_aux"] + turns + host_results(case, is_switched)
