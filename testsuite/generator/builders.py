"""Two ways from a generated program to an executable for each back end."""

import os
import re
import shutil
import subprocess
import uuid
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator, Optional, Union

from harness import backends

Command = list[Union[str, Path]]
# Forced inlining would take most of the time.
COMPILE = "-c -xc++ -std=c++17 -w -DKP_BACKEND_OPENMP -Dalways_inline= -Dflatten=".split()
LINK = [
    "-lkp",
    "-lboost_context",
    "-fopenmp",
    *(["-fuse-ld=lld"] if shutil.which("ld.lld") else []),
]


@dataclass(frozen=True)
class Failure:
    stage: str  # Such as "openmp: wrong result". Shrinking keeps it.
    detail: str


class Rejected(Exception):
    """A whole program was not translated or built."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def execute(stage: str, command: Command, backend: Optional[str] = None) -> str:
    compiler = {"CXX": str(backends.ALL[backend].compiler())} if backend else {}
    done = subprocess.run(
        command, capture_output=True, encoding="latin-1", env={**os.environ, **compiler}
    )
    if done.returncode != 0:
        raise Rejected(Failure(f"{stage} failed with status {done.returncode}", done.stderr))
    return done.stdout or done.stderr


class ProductBuilder:
    """Builds as a user does, with each back end's compiler and flags."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def build(self, source: Path, translated: Path, form: str) -> Iterator[tuple[str, Path]]:
        for name in self.names:
            program = source.parent / name
            options: Command = ["--form", form, "--backend", name, "--build-only", program]
            execute(f"{name}: building", ["kernport", "run", source, *options], name)
            yield name, program


class QuickBuilder(ProductBuilder):
    """Compiles once, unoptimised and for OpenMP, and links that with each back end's runtime.

    In a kernel's own code, serial differs only in its namespace and in having plain atomics.
    """

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.compiler = str(backends.ALL["openmp"].compiler())
        self.libraries = {name: self.library_folder(name) for name in names}

    @staticmethod
    def library_folder(backend: str) -> str:
        """`kernport run` shows where it keeps the runtime, when it links a new program."""
        with TemporaryDirectory() as folder:
            probe = Path(folder, "probe.cpp")
            probe.write_text(f"int main() {{}}  // {uuid.uuid4()}\n")
            command: Command = ["kernport", "run", probe, "-v", "--backend", backend]
            return str(re.findall(r" -L(.+) -lkp\b", execute("the runtime", command, backend))[0])

    def build(self, source: Path, translated: Path, form: str) -> Iterator[tuple[str, Path]]:
        code = source.parent / "main.o"
        prefix = Path(str(shutil.which("kernport"))).resolve().parents[1]
        runtime = prefix / "share/kernport/runtime"
        includes = [f"-I{runtime}/include", f"-I{runtime}/backends/cpu/include"]
        execute("compilation", [self.compiler, *COMPILE, *includes, translated, "-o", code])
        compiled = code.read_bytes()
        for name in self.names:
            # The two names are equally long.
            code.write_bytes(compiled.replace(b"on_openmp", f"on_{name}".encode()))
            program = source.parent / name
            execute(
                "linking", [self.compiler, code, f"-L{self.libraries[name]}", *LINK, "-o", program]
            )
            yield name, program
