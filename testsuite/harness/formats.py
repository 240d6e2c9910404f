"""A lit format: a program under run/ is a test on each back end, and any other file is a script."""

import re
import shlex
import subprocess
import zlib
from pathlib import Path
from typing import Any, Iterator, Optional

import lit.formats
import lit.Test

from . import backends, round_trip
from .programs import RUNTIME, directive, folder_of, input_of

TIME_LIMIT_SECONDS = 900
REFUSAL = r"\S+:\d+:\d+: error: .*(\[derive\.unsupported\]|kernport: .*)"


class Failure(Exception):
    pass


def holds_programs(path_in_suite: tuple[str, ...]) -> bool:
    return path_in_suite[:1] == ("run",)


def output_of(command: list[str], folder: Path, environment: dict[str, str]) -> str:
    heading = f"$ cd {shlex.quote(str(folder))} && {shlex.join(command)}\n"
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="latin-1",
            stdin=subprocess.DEVNULL, timeout=TIME_LIMIT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise Failure(f"{heading}did not finish in {error.timeout} s") from error
    # A program that falls back on its owned text may pass, and so hide a fault of the derived one.
    if done.returncode != 0 or "[derive.failed]" in done.stderr:
        raise Failure(f"{heading}{done.stdout}{done.stderr}exit status {done.returncode}")
    return done.stdout


def expect_pass(output: str, how: str) -> None:
    if output.splitlines()[-1:] != ["PASS"]:
        raise Failure(f"{how}, the last line is not PASS:\n{output}")


def expect_refusal(command: list[str], folder: Path, environment: dict[str, str]) -> None:
    try:
        output_of(command, folder, environment)
    except Failure as failure:
        if re.search(REFUSAL, str(failure)):
            return
        raise
    raise Failure("the program says that it is refused, but it runs")


def test_round_trip(source: Path, scratch: Path, config: Any) -> None:
    def run(command: list[str], folder: Path) -> str:
        return output_of(command, folder, config.environment)

    cache = Path(config.test_exec_root, "round-trip")
    runtime = round_trip.renamed_runtime(RUNTIME, cache, "kernport-nvcc", run)
    program = round_trip.build(source, runtime, scratch, run)
    expect_pass(run([str(program)], folder_of(source)), "in the round trip")


def test_program(source: Path, name: str, scratch: Path, environment: dict[str, str],
                 checked_forms: list[str]) -> None:
    backend = backends.ALL[name]
    environment = {**environment, backend.variable: str(backend.compiler())}
    folder = folder_of(source)
    inputs = [input_of(source), *directive(source, "FLAGS")]
    run = ["kernport", "run", *inputs, *directive(source, "DERIVE"), "--backend", name]
    if not backend.can_run():
        output_of([*run, "--build-only", str(scratch)], folder, environment | backends.UNOPTIMISED)
        scratch.unlink()
        return
    if name in directive(source, "REFUSED"):
        expect_refusal(run, folder, environment)
        return
    if checked_forms and backend.variable == "CXX":
        run.append("--check")
    # Where the two forms are the same text, the second run comes from the cache.
    for form in checked_forms or (("auto", "thread") if name == "serial" else ("auto",)):
        expect_pass(output_of([*run, "--form", form], folder, environment), f"with --form {form}")


def spared_gpu(source: Path, path: tuple[str, ...]) -> Optional[str]:
    """CUDA and HIP share their code, so with no GPU most programs are compiled for one of them."""
    if directive(source, "UNSUPPORTED") or directive(source, "NEEDS-HEADER"):
        return None
    name = ("cuda", "hip")[zlib.crc32("/".join(path).encode()) % 2]
    return None if backends.ALL[name].can_run() else name


class KernportTest(lit.formats.ShTest):
    def __init__(self, selected: list[str], are_named: bool, checked_forms: list[str]) -> None:
        super().__init__(execute_external=True)
        self.selected = selected
        self.are_named = are_named
        self.checked_forms = checked_forms

    def getTestsForPath(
        self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any
    ) -> Iterator[Any]:
        if not holds_programs(path):
            yield from super().getTestsForPath(suite, path, lit_config, config)
        elif path[-1].endswith(".cu") and not self.project_of(suite, path[:-1]):
            yield from self.on_each_backend(suite, path, config)

    def getTestsInDirectory(
        self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any
    ) -> Iterator[Any]:
        if holds_programs(path) and self.project_of(suite, path) == path:
            yield from self.on_each_backend(suite, path, config)
        else:
            yield from super().getTestsInDirectory(suite, path, lit_config, config)

    @staticmethod
    def project_of(suite: Any, path: tuple[str, ...]) -> Optional[tuple[str, ...]]:
        """The outermost folder with a main.cu, among this one and those that hold it."""
        folders = (path[:length] for length in range(1, len(path) + 1))
        return next((f for f in folders if Path(suite.getSourcePath(f), "main.cu").exists()), None)

    def on_each_backend(self, suite: Any, path: tuple[str, ...], config: Any) -> Iterator[Any]:
        source = Path(suite.getSourcePath(path))
        asked_for = directive(source, "ALSO")
        for name in self.selected:
            is_usual = backends.ALL[name].runs_every_program and name != spared_gpu(source, path)
            if self.are_named or is_usual or name in asked_for:
                yield lit.Test.Test(suite, (*path, name), config)

    def execute(self, test: Any, lit_config: Any) -> Any:
        if not holds_programs(test.path_in_suite):
            return super().execute(test, lit_config)
        source, name = Path(test.getSourcePath()).parent, test.path_in_suite[-1]
        if missing := backends.ALL[name].missing():
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"{missing} is not installed")
        if {name, "cuda" if name == "round-trip" else name} & set(directive(source, "UNSUPPORTED")):
            return lit.Test.Result(lit.Test.UNSUPPORTED, "the program says so")
        header = dict(word.split("=") for word in directive(source, "NEEDS-HEADER")).get(name)
        if header and not backends.ALL[name].folder_of(header):
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"{header} is not installed")
        try:
            if name == "round-trip":
                test_round_trip(source, Path(test.getExecPath()), test.config)
            else:
                test_program(source, name, Path(test.getExecPath()), test.config.environment,
                             self.checked_forms)
        except Failure as failure:
            return lit.Test.Result(lit.Test.FAIL, str(failure))
        return lit.Test.Result(lit.Test.PASS)
