"""Translates, builds and runs cases, and holds what they print against the model."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Optional

from .builders import Command, Failure, ProductBuilder, Rejected, execute
from .host import write_program
from .kernels import Sample

TIME_LIMIT_SECONDS = 120


@dataclass(frozen=True)
class Outcome:
    failure: Optional[Failure]  # The first.
    is_in_block_form: bool = False


def compare(backend: str, line: str, sample: Sample) -> Optional[Failure]:
    found = [int(word, 16) for word in line.split()]
    if found == sample.expected:
        return None
    pairs = enumerate(zip(found, sample.expected))
    wrong = (
        f"word {i} is {has:#x}, not {wanted:#x}" for i, (has, wanted) in pairs if has != wanted
    )
    return Failure(f"{backend}: wrong result", next(wrong, f"there are {len(found)} words"))


def run(backend: str, program: Path, samples: list[Sample]) -> list[Optional[Failure]]:
    """After a case that stops the program, it is started again at the next."""
    results: list[Optional[Failure]] = []
    while len(results) < len(samples):
        command = ["timeout", str(TIME_LIMIT_SECONDS), str(program), str(len(results))]
        done = subprocess.run(command, capture_output=True, encoding="latin-1")
        for line in done.stdout.split("\n")[:-1]:
            results.append(compare(backend, line, samples[len(results)]))
        stopped = Failure(f"{backend}: stopped with status {done.returncode}", done.stderr)
        if len(results) < len(samples):
            results.append(stopped)
        elif done.returncode != 0:
            results[-1] = results[-1] or stopped
    return results


def translate(samples: list[Sample], form: str, folder: Path) -> tuple[Path, Path]:
    """Gives the program's main file, before and after."""
    source, tree = folder / "source" / "main.cu", folder / "tree"
    write_program([sample.case for sample in samples], source.parent)
    options: Command = ["--form", form, "--runtime", "package", "-o", tree]
    execute("translation", ["kernport", "translate", source, *options])
    return source, tree / source.name


def try_program(builder: ProductBuilder, samples: list[Sample], form: str) -> list[Outcome]:
    with TemporaryDirectory() as folder:
        source, translated = translate(samples, form, Path(folder))
        runs = [run(*built, samples) for built in builder.build(source, translated, form)]
        texts = (translated.with_name(f"case{i}.cuh").read_text() for i in range(len(samples)))
        return [
            Outcome(next(filter(None, failures), None), "BlockForm" in text)
            for text, *failures in zip(texts, *runs)
        ]


def culprit(builder: ProductBuilder, samples: list[Sample], form: str, stage: str) -> int:
    """Bisects for the sample that keeps a program from being built, where no message names it."""

    def is_rejected(some: list[Sample]) -> bool:
        with TemporaryDirectory() as folder:
            try:
                files = translate(some, form, Path(folder))
                if not stage.startswith("translation"):
                    list(builder.build(*files, form))
            except Rejected:
                return True
        return False

    begin, end = 0, len(samples)
    while end - begin > 1:
        middle = (begin + end) // 2
        begin, end = (begin, middle) if is_rejected(samples[begin:middle]) else (middle, end)
    return begin


def try_samples(builder: ProductBuilder, samples: list[Sample], form: str) -> list[Outcome]:
    """The samples share one program, without those that keep it from being built."""
    if not samples:
        return []
    try:
        return try_program(builder, samples, form)
    except Rejected as rejected:
        failure = rejected.failure
    errors = re.findall(r"case(\d+)\.cuh:\d+:\d+: (?:fatal )?error: (.*)", failure.detail)
    blamed = {int(i): Outcome(Failure(failure.stage, message)) for i, message in reversed(errors)}
    blamed = blamed or {culprit(builder, samples, form, failure.stage): Outcome(failure)}
    rest = iter(try_samples(builder, [s for i, s in enumerate(samples) if i not in blamed], form))
    return [blamed.get(i) or next(rest) for i in range(len(samples))]
