"""What each timed mode runs, and how its samples become a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .measure import Results, Run, Sample
from .suite import CHECKED, OPENCL_NAMES, VARIANTS, Column, Compiled, OpenCl, Peer, is_twin
from .tables import Series, Table


@dataclass(frozen=True)
class Mode:
    tabulate: Callable[[Results, list[str], list[Column]], Table]
    variants: Sequence[str] = ("auto", "thread", "pocl")
    thread_counts: Sequence[int | None] = (None,)
    charted: bool = False


def columns(variants: Sequence[str], compilers: list[str], peers: list[Peer]) -> list[Column]:
    if CHECKED in variants:
        return [Compiled(variant, compiler) for variant in variants for compiler in compilers]
    chosen: list[Column] = []
    for variant in VARIANTS:
        if variant in OPENCL_NAMES and variant in variants:
            chosen.append(OpenCl(variant, compilers[0]))
        elif variant == "twin" or variant in variants:
            chosen += [Compiled(variant, compiler) for compiler in compilers]
    return chosen + list(peers)


def ratio(top: float | None, bottom: float | None) -> float | None:
    return top / bottom if top and bottom else None


def against_twin(results: Results, programs: list[str], columns: list[Column],
                 quantity: Callable[[Sample], float], unit: str) -> list[Series]:
    """Gives the twins in `unit`, and every other column as a multiple of the best twin."""
    def value(program: str, column: Column) -> float | None:
        sample = results[Run(program, column)]
        return quantity(sample) if sample else None

    def best_twin(program: str) -> float | None:
        twins = [value(program, column) for column in columns if is_twin(column)]
        return min(filter(None, twins), default=None)

    series = []
    for column in columns:
        if is_twin(column):
            values = [value(program, column) for program in programs]
            series.append(Series(f"{column} ({unit})", values, is_ratio=False))
        else:
            values = [ratio(value(program, column), best_twin(program)) for program in programs]
            series.append(Series(str(column), values))
    return series


def times(results: Results, programs: list[str], columns: list[Column]) -> Table:
    series = against_twin(results, programs, columns, lambda s: s.seconds * 1e3, "ms")
    return Table("Kernel time over the fastest OpenMP twin's; lower is better", programs, series)


def memory(results: Results, programs: list[str], columns: list[Column]) -> Table:
    series = against_twin(results, programs, columns, lambda s: s.peak_kib / 1024, "MiB")
    return Table("Peak resident memory over the smallest twin's; lower is better", programs, series)


def seconds(results: Results, run: Run) -> float | None:
    sample = results[run]
    return sample.seconds if sample else None


def scaling(results: Results, programs: list[str], columns: list[Column]) -> Table:
    def speed_up(program: str, column: Column) -> float | None:
        return ratio(seconds(results, Run(program, column, 1)),
                     seconds(results, Run(program, column, 2)))

    return Table("Speed on two cores over speed on one; higher is better", programs,
                 [Series(str(column), [speed_up(program, column) for program in programs])
                  for column in columns])


def launch(results: Results, programs: list[str], columns: list[Column]) -> Table:
    def microseconds(program: str, column: Column) -> float | None:
        return ratio(seconds(results, Run(program, column)), 1e-6)

    return Table("Microseconds a launch; the twin enters an empty parallel region", programs,
                 [Series(str(column), [microseconds(program, column) for program in programs],
                         is_ratio=False) for column in columns])


def checking(results: Results, programs: list[str], columns: list[Column]) -> Table:
    def cost(program: str, column: Compiled) -> float | None:
        return ratio(seconds(results, Run(program, column)),
                     seconds(results, Run(program, Compiled("thread", column.compiler))))

    return Table("Kernel time under the checker over that in thread form; lower is better",
                 programs,
                 [Series(str(column), [cost(program, column) for program in programs])
                  for column in columns
                  if isinstance(column, Compiled) and column.variant == CHECKED])


MODES = {
    "time": Mode(times, charted=True),
    "memory": Mode(memory, variants=("auto", "thread")),
    "scaling": Mode(scaling, variants=("auto",), thread_counts=(1, 2)),
    "launch": Mode(launch),
    "check": Mode(checking, variants=("thread", CHECKED)),
}
