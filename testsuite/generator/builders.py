"""Two ways from a translated tree to its executables."""

import os
import shlex
import shutil
import subprocess
import uuid
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator, Optional, Union

from harness import backends, derived

Command = list[Union[str, Path]]
# Each compiler is that of one back end in the other tests.
USUAL_BACKENDS = {"g++": "serial", "clang": "openmp"}
# Forced inlining would take most of the time, and g++'s collector and cleanups a fifth of the rest.
QUICK = "-w -Wno-parentheses -Dalways_inline= -Dflatten= -fno-asynchronous-unwind-tables".split()
QUICK_FOR: dict[str, list[str]] = {
    "g++": ["--param=ggc-min-heapsize=1000000", "-fno-exceptions"],
    "clang": [],
}
LINKER = ["-fuse-ld=lld"] if shutil.which("ld.lld") else []


@dataclass(frozen=True)
class Failure:
    stage: str  # Such as "g++, openmp: wrong result". Shrinking keeps it.
    detail: str


class Rejected(Exception):
    """A whole program was not translated or built."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def execute(stage: str, command: Command, compiler: Optional[str] = None) -> str:
    environment = {**os.environ, **({"CXX": compiler} if compiler else {})}
    done = subprocess.run(command, capture_output=True, encoding="latin-1", env=environment)
    if done.returncode != 0:
        raise Rejected(Failure(f"{stage} failed with status {done.returncode}", done.stderr))
    return done.stdout or done.stderr


def usual_compiler(backend: str) -> str:
    return str(backends.ALL[backend].compiler())


@dataclass(frozen=True)
class Recipe:
    """The commands of `kernport run`, without their inputs and outputs."""

    compile: list[str]
    link: list[str]

    @staticmethod
    def of(compiler: str, backend: str) -> "Recipe":
        """`kernport run` shows them when it builds a new program. It keeps the runtime built."""
        with TemporaryDirectory() as folder:
            probe = Path(folder, "probe.cu")
            probe.write_text(f"__global__ void k() {{}}\nint main() {{}}  // {uuid.uuid4()}\n")
            command: Command = ["kernport", "run", probe, "-v", "--backend", backend]
            lines = execute("the runtime", command, compiler).splitlines()

        def command_with(*words: str) -> list[str]:
            found = shlex.split(next(line for line in lines if all(w in line for w in words)))
            del found[found.index("-o") : found.index("-o") + 2]
            return [word for word in found if not word.endswith((".o", "probe.cu.derived"))]

        return Recipe(command_with(" -c ", "probe.cu"), command_with(" -lkp"))

    def linked(self, objects: list[Path], program: Path) -> Path:
        execute("linking", [self.link[0], *objects, *self.link[1:], *LINKER, "-o", program])
        return program


def compiled(build: str, command: list[str], tree: Path) -> list[Path]:
    """An object for each unit, from its derived text."""
    units = sorted(tree.glob("*.cu"))
    for unit in units:
        text = derived.compiler_input(derived.stored_text(tree, unit), unit)
        execute(f"{build}: compilation", [*command, *text, "-o", unit.with_suffix(".o")])
    return [unit.with_suffix(".o") for unit in units]


class Builder:
    # An unoptimised build takes no vector form.
    translation_options = ["--disable", "derive.vectors"]

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        self.pairs = pairs  # Of a compiler and a back end.

    def build(self, tree: Path, flags: list[str]) -> Iterator[tuple[str, Path]]:
        """Each program, with a name for it. The next one overwrites it."""
        raise NotImplementedError


class OptimisingBuilder(Builder):
    """Builds with the flags and the runtime that `kernport run` would use."""

    translation_options = ["--disable", "derive.vector-cost"]

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        super().__init__(pairs)
        self.recipes = [Recipe.of(usual_compiler(USUAL_BACKENDS[c]), b) for c, b in pairs]

    def build(self, tree: Path, flags: list[str]) -> Iterator[tuple[str, Path]]:
        for (compiler, backend), recipe in zip(self.pairs, self.recipes):
            build = " ".join([compiler, *flags])
            objects = compiled(build, recipe.compile + flags, tree)
            yield f"{build}, {backend}", recipe.linked(objects, tree / "program")


class QuickBuilder(Builder):
    """Each compiler compiles once, unoptimised and for OpenMP, and that is linked with each back
    end's runtime.

    In a kernel's own code, serial differs only in its namespace and in having plain atomics.
    """

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        super().__init__(pairs)
        self.recipes = {b: Recipe.of(usual_compiler(b), b) for b in {pair[1] for pair in pairs}}
        usual = next(iter(self.recipes.values())).compile
        self.flags = [word for word in usual if word.startswith(("-I", "-std"))]
        self.flags += ["-c", "-xc++", "-DKP_BACKEND_OPENMP", *QUICK]

    def build(self, tree: Path, flags: list[str]) -> Iterator[tuple[str, Path]]:
        for compiler in dict(self.pairs):
            command = [usual_compiler(USUAL_BACKENDS[compiler]), *self.flags, *QUICK_FOR[compiler]]
            build = " ".join([compiler, *flags])
            code = {file: file.read_bytes() for file in compiled(build, command + flags, tree)}
            for backend in (b for c, b in self.pairs if c == compiler):
                for file, data in code.items():
                    # The two names are equally long.
                    file.write_bytes(data.replace(b"on_openmp", f"on_{backend}".encode()))
                program = self.recipes[backend].linked(list(code), tree / "program")
                yield f"{build}, {backend}", program
