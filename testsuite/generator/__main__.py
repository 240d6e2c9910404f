"""Checks that translated programs print what the model says, and shrinks those that do not."""

import argparse
import os
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from .builders import USUAL_BACKENDS, Builder, Failure, OptimisingBuilder, QuickBuilder, Rejected
from .kernels import Sample, sample_of
from .program import case_files, write_program
from .shrink import shrink
from .trial import try_samples


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m generator", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="the first seed; each gives one program")
    add("--count", type=int, default=100, help="how many seeds")
    add("--batch", type=int, default=200, help="how many programs are compiled together")
    add("--compilers", nargs="+", choices=USUAL_BACKENDS, default=list(USUAL_BACKENDS))
    add("--backends", nargs="+", choices=["serial", "openmp"], help="for each of the compilers")
    add("--forms", nargs="+", choices=["auto", "thread"], help="for every seed")
    add("--thread-every", type=int, default=10, metavar="N", help="or thread form for one in N")
    add("--optimised", action="store_true", help="use the flags of `kernport run`, which is slower")
    add("--only", metavar="FEATURE", help="pass over the programs that lack it")
    add("--shrink", type=int, default=1, metavar="N", help="shrink the first N failures")
    add("--tries", type=int, default=40, help="the most batches that shrinking one may build")
    add("--write", type=Path, metavar="DIR", help="only write the batch and its right output")
    return parser.parse_args()


def make_builder(options: argparse.Namespace) -> Builder:
    if options.optimised and not options.backends:
        return OptimisingBuilder([(name, USUAL_BACKENDS[name]) for name in options.compilers])
    pairs = list(product(options.compilers, options.backends or USUAL_BACKENDS.values()))
    return (OptimisingBuilder if options.optimised else QuickBuilder)(pairs)


def samples_of(seeds: range, options: argparse.Namespace) -> list[Sample]:
    samples = map(sample_of, seeds)
    return [sample for sample in samples if not options.only or options.only in sample.features]


def report(
    builder: Builder, sample: Sample, form: str, failure: Failure, options: argparse.Namespace
) -> None:
    def still_fail(samples: list[Sample]) -> list[bool]:
        found = [outcome.failure for outcome in try_samples(builder, samples, form)]
        return [other is not None and other.stage == failure.stage for other in found]

    repeat = f"--seed {sample.case.seed} --count 1 --forms {form}"
    if options.optimised:
        repeat += " --optimised"
    if options.backends:
        repeat += " --backends " + " ".join(options.backends)
    print(f"FAIL {repeat}\n  {failure.stage}: {failure.detail}", flush=True)
    if options.shrink > 0:
        options.shrink -= 1
        files = case_files(shrink(sample, still_fail, options.tries).case, 0)
        print("It shrinks to:", *(f"// {k}\n{v}" for k, v in files.items()), sep="\n", flush=True)


def check(options: argparse.Namespace, seeds: range) -> int:
    builder = make_builder(options)
    failed: set[int] = set()
    features: Counter[str] = Counter()
    done = in_block_form = 0
    for first in range(0, len(seeds), options.batch):
        batch = seeds[first : first + options.batch]
        samples = samples_of(batch, options)
        features.update(feature for sample in samples for feature in sample.features)
        some = [sample for sample in samples if sample.case.seed % options.thread_every == 0]
        forms = dict.fromkeys(options.forms or [], samples) or {"auto": samples, "thread": some}
        for form, chosen in forms.items():
            for sample, outcome in zip(chosen, try_samples(builder, chosen, form)):
                in_block_form += outcome.is_in_block_form
                if outcome.failure:
                    failed.add(sample.case.seed)
                    report(builder, sample, form, outcome.failure, options)
        done += len(samples)
        print(
            f"{done - len(failed)} of {done} programs agree with the model;",
            f"{in_block_form} are in block form; {sum(os.times()[:4]):.0f} CPU seconds;",
            f"next is --seed {batch.stop}",
            flush=True,
        )
    print("Features:", ", ".join(f"{word} {count}" for word, count in sorted(features.items())))
    return 1 if failed else 0


def write(samples: list[Sample], folder: Path) -> None:
    write_program([sample.case for sample in samples], folder)
    for file, arm in ("expected.txt", 0), ("expected-switched.txt", -1):
        lines = ("".join(f" {word:x}" for word in sample.expected[arm]) for sample in samples)
        (folder / file).write_text("".join(line + "\n" for line in lines))


def main() -> int:
    options = read_options()
    seeds = range(options.seed, options.seed + options.count)
    if options.write:
        write(samples_of(seeds, options), options.write)
        return 0
    try:
        return check(options, seeds)
    except Rejected as rejected:
        print(f"{rejected.failure.stage}:\n{rejected.failure.detail}", file=sys.stderr)
        return 2


sys.exit(main())
