"""Checks that translated kernels print what the model says, and shrinks those that do not."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from .builders import Failure, ProductBuilder, QuickBuilder, Rejected
from .host import case_text, write_program
from .kernels import Sample, sample_of
from .shrink import shrink
from .trial import try_samples


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m generator", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="the first seed; each gives one kernel")
    add("--count", type=int, default=100, help="how many seeds")
    add("--per-program", type=int, default=100, help="how many kernels are compiled together")
    add("--forms", nargs="+", choices=["auto", "thread"], default=["auto", "thread"])
    add("--backends", nargs="+", choices=["serial", "openmp"], default=["serial", "openmp"])
    add("--optimised", action="store_true", help="build with `kernport run`, which is slower")
    add("--shrink", type=int, default=1, metavar="N", help="shrink the first N failures")
    add("--tries", type=int, default=40, help="the most programs that shrinking one may build")
    add("--write", type=Path, metavar="DIR", help="only write the program and its right output")
    return parser.parse_args()


def print_shrunk(
    builder: ProductBuilder, sample: Sample, form: str, failure: Failure, tries: int
) -> None:
    def still_fail(samples: list[Sample]) -> list[bool]:
        found = [outcome.failure for outcome in try_samples(builder, samples, form)]
        return [other is not None and other.stage == failure.stage for other in found]

    print("It shrinks to:", case_text(shrink(sample, still_fail, tries).case, 0), sep="\n")


def check(options: argparse.Namespace, seeds: range) -> int:
    builder = (ProductBuilder if options.optimised else QuickBuilder)(options.backends)
    failed: set[int] = set()
    features: Counter[str] = Counter()
    in_block_form = 0
    for first in range(0, len(seeds), options.per_program):
        samples = [sample_of(seed) for seed in seeds[first : first + options.per_program]]
        features.update(feature for sample in samples for feature in sample.features)
        for form in options.forms:
            for sample, outcome in zip(samples, try_samples(builder, samples, form)):
                in_block_form += outcome.is_in_block_form
                if failure := outcome.failure:
                    failed.add(sample.case.seed)
                    print(f"FAIL --seed {sample.case.seed} --count 1 --forms {form}")
                    print(f"  {failure.stage}: {failure.detail}", flush=True)
                    if options.shrink > 0:
                        options.shrink -= 1
                        print_shrunk(builder, sample, form, failure, options.tries)
        done = first + len(samples)
        print(
            f"{done - len(failed)} of {done} kernels agree with the model;",
            f"{in_block_form} are in block form",
            flush=True,
        )
    print("Kernels with:", ", ".join(f"{word} {count}" for word, count in sorted(features.items())))
    return 1 if failed else 0


def main() -> int:
    options = read_options()
    seeds = range(options.seed, options.seed + options.count)
    if options.write:
        samples = [sample_of(seed) for seed in seeds]
        write_program([sample.case for sample in samples], options.write)
        lines = ("".join(f" {word:x}" for word in sample.expected) + "\n" for sample in samples)
        (options.write / "expected.txt").write_text("".join(lines))
        return 0
    try:
        return check(options, seeds)
    except Rejected as rejected:
        print(f"{rejected.failure.stage}:\n{rejected.failure.detail}", file=sys.stderr)
        return 2


sys.exit(main())
