"""The runtime as a library: the speed of its algorithms, and what its headers cost to compile."""

import resource
from pathlib import Path

from . import tables
from .backends import RUNTIME, flags_of
from .build import OPTIMISED, Builder
from .commands import Command, output_of

SOURCES = Path(__file__).resolve().parent.parent / "library"
PASSES_A_ROUND = 10


def kernel_flags(compiler: str) -> list[str]:
    flags = flags_of("openmp")
    own = flags.clang if "clang" in output_of([compiler, "--version"]) else flags.gnu
    return [*OPTIMISED, *flags.runtime, *flags.kernel, *own]


def rows_printed_by(builder: Builder, name: str, compiler: str, rounds: int) -> list[list[str]]:
    core = builder.path_for("library", f"core {compiler}")
    output_of(["cmake", "-S", RUNTIME, "-B", core, "-DKP_BACKEND=openmp",
               "-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_CXX_COMPILER={compiler}"])
    output_of(["cmake", "--build", core])
    program = builder.path_for("library", f"{name} {compiler}")
    output_of([compiler, *kernel_flags(compiler), SOURCES / f"{name}.cpp", core / "libkp.a",
               *flags_of("openmp").link, "-o", program])
    output = output_of([program, str(rounds * PASSES_A_ROUND)])
    return [line.split() for line in output.splitlines()]


def host_calls(builder: Builder, compilers: list[str], rounds: int) -> tables.Table:
    series = []
    for compiler in compilers:
        rows = rows_printed_by(builder, "host_calls", compiler, rounds)
        series.append(tables.Series(compiler, [float(row[1]) for row in rows], is_ratio=False))
    return tables.Table("Nanoseconds for one call", [row[0] for row in rows], series)


def stream(builder: Builder, compilers: list[str], rounds: int) -> tables.Table:
    series = []
    for compiler in compilers:
        rows = rows_printed_by(builder, "stream", compiler, rounds)
        for column, clock in enumerate(("elapsed", "processor"), 1):
            series.append(tables.Series(f"{compiler} {clock}",
                                        [float(row[column]) for row in rows]))
    return tables.Table("Time through algorithms over hand-written OpenMP",
                        [row[0] for row in rows], series)


def processor_seconds(command: Command) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    output_of(command, {"CCACHE_DISABLE": "1"})
    return used() - before


def compile_time(builder: Builder, compilers: list[str], rounds: int) -> tables.Table:
    series = []
    output = ["-c", "-o", str(builder.path_for("library", "unit.o"))]
    for compiler in compilers:
        kernel = [compiler, *kernel_flags(compiler), str(SOURCES / "one_kernel.cpp"), *output]
        commands = [[compiler, *OPTIMISED, "-fopenmp", str(SOURCES / "one_loop.cpp"), *output],
                    kernel, [*kernel, "-include", "kp/kp.hpp"]]
        times = [[processor_seconds(command) for command in commands] for _ in range(rounds)]
        plain, *ours = (min(column) for column in zip(*times))
        series.append(tables.Series(compiler, [time / plain for time in ours]))
    return tables.Table("Processor time to compile one kernel, over plain OpenMP",
                        ["<kp/core.hpp>", "<kp/kp.hpp>"], series)


MODES = {"stream": stream, "compile-time": compile_time, "host-calls": host_calls}
