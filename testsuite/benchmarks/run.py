#!/usr/bin/env python3
"""Times translated CUDA programs against hand-written OpenMP and OpenCL."""

import argparse
import sys
from pathlib import Path

from driver import chart, library, measure, modes, tables, vectorised
from driver.build import Builder
from driver.commands import Failure
from driver.suite import EMPTY_LAUNCH, REPOSITORY, TRIAD, VARIANTS, Peer, program_names


def comma_list(text: str) -> list[str]:
    return list(dict.fromkeys(text.split(",")))


def peer(text: str) -> Peer:
    name, _, folder = text.partition("=")
    if not name or not folder or not Path(folder).is_dir():
        raise argparse.ArgumentTypeError("expected NAME=DIR, where DIR is a folder")
    return Peer(name, Path(folder).resolve())


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"programs to run, from: {', '.join(program_names())}")
    parser.add_argument("--variants", type=comma_list, metavar="LIST",
                        help=f"some of {','.join(VARIANTS)}; the twin always runs")
    parser.add_argument("--compilers", type=comma_list, default="g++,clang++-22", metavar="LIST",
                        help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=3, metavar="N",
                        help="interleaved runs of each executable (default: %(default)s)")
    parser.add_argument("--peer", type=peer, action="append", default=[], metavar="NAME=DIR",
                        help="add a column from the ready-built executables DIR/<program>")
    parser.add_argument("--kernport", type=Path, default=REPOSITORY / "build/bin/kernport",
                        metavar="FILE", help="default: build/bin/kernport")
    parser.add_argument("--build-dir", type=Path, default=REPOSITORY / "build/benchmarks",
                        metavar="DIR", help="default: build/benchmarks")
    parser.add_argument("--chart", type=Path, metavar="FILE",
                        help="default: chart.svg in the build folder")
    mode = parser.add_mutually_exclusive_group()
    for name, purpose in {
        "scaling": "compare one core with two",
        "memory": "compare peak memory with the twin's",
        "launch": "print the microseconds that an empty launch takes",
        "check": "compare the time under 'kernport run --check' with that in thread form",
        "vectorised": "show each compiler's report on the translated triad's loop",
        "stream": "compare STREAM through the runtime's algorithms with hand-written OpenMP",
        "host-calls": "print the nanoseconds that launches, tasks and cached buffers take",
        "compile-time": "compare the time to compile one kernel with that for an OpenMP loop",
    }.items():
        mode.add_argument(f"--{name}", dest="mode", action="store_const", const=name, help=purpose)

    options = parser.parse_args()
    for kind, given, known in (("program", options.names, program_names()),
                               ("variant", options.variants or [], list(VARIANTS))):
        for name in given:
            if name not in known:
                parser.error(f"unknown {kind} '{name}'; choose from {', '.join(known)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.mode == "check" and (options.variants or options.peer):
        parser.error("--check has variants of its own")
    if options.mode == "launch" and options.names:
        parser.error(f"--launch runs only {EMPTY_LAUNCH}")
    return options


def run(options: argparse.Namespace) -> bool:
    """Prints the chosen mode's report, and says whether everything built and was right."""
    builder = Builder(options.kernport.resolve(), options.build_dir.resolve())
    if options.mode in library.MODES:
        measured = library.MODES[options.mode](builder, options.compilers, options.rounds)
        print(tables.render(measured))
        return True
    if options.mode == "vectorised":
        return vectorised.report(builder, options.names or [TRIAD], options.compilers)
    programs = options.names or [name for name in program_names() if name != EMPTY_LAUNCH]
    if options.mode == "launch":
        programs = [EMPTY_LAUNCH]

    mode = modes.MODES[options.mode or "time"]
    columns = modes.columns(options.variants or mode.variants, options.compilers, options.peer)
    results = measure.measure_all(builder, programs, columns, mode.thread_counts, options.rounds)
    table = mode.tabulate(results, programs, columns)
    print(tables.render(table))
    if mode.charted:
        path = options.chart or builder.folder / "chart.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(chart.render(table), encoding="utf-8")
        print(f"chart: {path}", file=sys.stderr)
    return None not in results.values()


def main() -> int:
    try:
        return 0 if run(parse_options()) else 1
    except (Failure, OSError) as failure:
        print(f"run.py: {failure}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
