"""Translates, builds and runs cases, and holds what they print against the model."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Optional

from harness import derived

from .builders import Builder, Command, Failure, Rejected, execute
from .kernels import Sample
from .program import leave_out, write_program
from .syntax import SWITCH

TIME_LIMIT_SECONDS = 120


@dataclass(frozen=True)
class Outcome:
    failure: Optional[Failure]  # The first.
    is_in_block_form: bool = False


def compare(build: str, line: str, expected: list[int]) -> Optional[Failure]:
    found = [int(word, 16) for word in line.split()]
    if found == expected:
        return None
    pairs = enumerate(zip(found, expected))
    wrong = (
        f"word {i} is {has:#x}, not {wanted:#x}" for i, (has, wanted) in pairs if has != wanted
    )
    return Failure(f"{build}: wrong result", next(wrong, f"there are {len(found)} words"))


def run(build: str, program: Path, expected: list[list[int]]) -> list[Optional[Failure]]:
    """After a case that stops the program, it is started again at the next."""
    results: list[Optional[Failure]] = []
    while len(results) < len(expected):
        command = ["timeout", str(TIME_LIMIT_SECONDS), str(program), str(len(results))]
        done = subprocess.run(command, capture_output=True, encoding="latin-1")
        for line in done.stdout.split("\n")[:-1]:
            results.append(compare(build, line, expected[len(results)]))
        stopped = Failure(f"{build}: stopped with status {done.returncode}", done.stderr)
        if len(results) < len(expected):
            results.append(stopped)
        elif done.returncode != 0:
            results[-1] = results[-1] or stopped
    return results


def translate(samples: list[Sample], form: str, more: list[str], folder: Path) -> Path:
    source, tree = folder / "source", folder / "tree"
    write_program([sample.case for sample in samples], source)
    options: Command = ["--form", form, "--runtime", "package", "-j", "1", "-o", tree, *more]
    execute("translation", ["kernport", "translate", *sorted(source.glob("*.cu")), *options])
    return tree


def cases_in_block_form(tree: Path) -> set[int]:
    """A case's kernel is in a header of its own, which a #line before its marks names."""
    cases = set()
    for unit in tree.glob("*.cu"):
        text = derived.stored_text(tree, unit).read_text()
        files = re.findall(r"^//! file \w+ (.*) \.$", text, re.MULTILINE)
        file = ""
        for index, mark in re.findall(r"KP_DERIVED_FILE_(\d+)|(kp::BlockForm)", text):
            file = files[int(index)] if index else file
            if mark and (case := re.fullmatch(r"case(\d+)\.cuh", file)):
                cases.add(int(case[1]))
    return cases


def try_program(builder: Builder, samples: list[Sample], form: str) -> list[Outcome]:
    """The one translation is built with SWITCH off, and then on for the cases that test it."""
    with TemporaryDirectory() as folder:
        tree = translate(samples, form, builder.translation_options, Path(folder))
        in_block_form = cases_in_block_form(tree)
        off = [sample.expected[0] for sample in samples]
        runs = [run(build, program, off) for build, program in builder.build(tree, [])]
        on = [sample.expected[1] if sample.expected[1:] else [] for sample in samples]
        if any(on):
            leave_out([i for i, words in enumerate(on) if not words], tree)
            execute("deriving", ["kernport", "derive", tree, f"-D{SWITCH}", "-j", "1"])
            built = builder.build(tree, [f"-D{SWITCH}"])
            runs += [run(build, program, on) for build, program in built]
        return [
            Outcome(next(filter(None, failures), None), i in in_block_form)
            for i, failures in enumerate(zip(*runs))
        ]


def try_samples(builder: Builder, samples: list[Sample], form: str) -> list[Outcome]:
    """The samples share one program, without those that keep it from being built. Where no
    message names one, each half is tried alone."""
    if not samples:
        return []
    try:
        return try_program(builder, samples, form)
    except Rejected as rejected:
        failure = rejected.failure
    errors = re.findall(r"case(\d+)\w*\.cuh:\d+:\d+: (?:fatal )?error: (.*)", failure.detail)
    blamed = {int(i): Outcome(Failure(failure.stage, message)) for i, message in reversed(errors)}
    if len(samples) == 1:
        return [blamed.get(0, Outcome(failure))]
    if not blamed:
        halves = samples[: len(samples) // 2], samples[len(samples) // 2 :]
        return [outcome for half in halves for outcome in try_samples(builder, half, form)]
    rest = iter(try_samples(builder, [s for i, s in enumerate(samples) if i not in blamed], form))
    return [blamed.get(i) or next(rest) for i in range(len(samples))]
