"""Runs a program's variants in turn, so that a change in the machine's load reaches all alike."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .build import Builder
from .commands import Failure, output_of
from .suite import Column

RESULT_LINE = re.compile(r"^PASS seconds=(\S+) repeats=\d+ peak_kib=(\d+)$", re.MULTILINE)
THREAD_VARIABLES = ("KP_NUM_THREADS", "OMP_NUM_THREADS", "POCL_MAX_PTHREAD_COUNT")

# A pass this long averages the noise out by itself, so it gets no second round.
SLOW_SECONDS = 1.0


class Run(NamedTuple):
    program: str
    column: Column
    threads: int | None = None  # None leaves the count to the program.


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak_kib: int


# None marks a run that did not build, did not finish or gave a wrong result.
Results = dict[Run, Sample | None]


def sample(executable: Path, threads: int | None) -> Sample:
    environment = dict.fromkeys(THREAD_VARIABLES, str(threads)) if threads else {}
    output = output_of([executable], environment)
    match = RESULT_LINE.search(output)
    if not match:
        raise Failure(f"{executable} printed no result line\n{output}")
    return Sample(float(match[1]), int(match[2]))


def best_samples(executables: dict[Run, Path], rounds: int) -> Results:
    results: Results = {}
    for _ in range(rounds):
        for run, executable in executables.items():
            best = results.get(run)
            if run in results and (best is None or best.seconds > SLOW_SECONDS):
                continue
            try:
                new = sample(executable, run.threads)
            except Failure as failure:
                print(f"{run.program}, {run.column}: {failure}", file=sys.stderr)
                results[run] = None
                continue
            best = best or new
            results[run] = Sample(min(best.seconds, new.seconds), min(best.peak_kib, new.peak_kib))
    return results


def measure_all(builder: Builder, programs: Sequence[str], columns: Sequence[Column],
                thread_counts: Sequence[int | None], rounds: int) -> Results:
    results: Results = {}
    for program in programs:
        print(f"measuring {program}", file=sys.stderr)
        executables: dict[Run, Path] = {}
        for column in columns:
            runs = [Run(program, column, threads) for threads in thread_counts]
            try:
                executables.update(dict.fromkeys(runs, builder.executable(program, column)))
            except Failure as failure:
                print(f"{program}, {column}: {failure}", file=sys.stderr)
                results.update(dict.fromkeys(runs))
        results.update(best_samples(executables, rounds))
    return results
