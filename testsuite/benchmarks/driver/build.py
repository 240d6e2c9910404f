"""Builds a program's variants."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from .backends import flags_of
from .commands import Failure, output_of
from .suite import (CHECKED, COMMON, KOKKOS, OTHER_BACKENDS, PROGRAMS, UNGUARDED, Column, OpenCl,
                    Peer, is_twin)

OPTIMISED = ["-std=c++17", "-O3", "-march=native", "-fno-math-errno"]
OPTIONS_OF = {CHECKED: ["--check"], UNGUARDED: ["--disable", "derive.arithmetic"],
              **{name: ["--backend", name] for name in OTHER_BACKENDS}}


@dataclass(frozen=True)
class Translation:
    source: Path
    common: Path


@dataclass(frozen=True)
class Builder:
    kernport: Path
    folder: Path

    def path_for(self, program: str, name: str) -> Path:
        (self.folder / program).mkdir(parents=True, exist_ok=True)
        return self.folder / program / name.replace(" ", "-").replace("/", "_")

    def executable(self, program: str, column: Column) -> Path:
        if isinstance(column, Peer):
            return column.folder / program
        sources = PROGRAMS / program
        target = self.path_for(program, str(column))
        if isinstance(column, OpenCl):
            compile_if_stale(column.host_compiler, sources / "opencl.cpp",
                             [f"-DBENCH_{column.platform.upper()}", "-lOpenCL"], target)
        elif is_twin(column):
            flags = flags_of("openmp")
            compile_if_stale(column.compiler, sources / "twin.cpp", flags.kernel + flags.link,
                             target)
        elif column.variant == KOKKOS:
            return self.with_kokkos(sources, column.compiler, target)
        else:
            options = OPTIONS_OF.get(column.variant, ["--form", column.variant])
            output_of([self.kernport, "run", sources / "main.cu", "-I", COMMON, "-O3",
                       *options, "--build-only", target],
                      {"CXX": column.compiler})
        return target

    def with_kokkos(self, sources: Path, compiler: str, tree: Path) -> Path:
        shutil.rmtree(tree, ignore_errors=True)
        output_of([self.kernport, "translate", "--target", KOKKOS, sources / "main.cu",
                   "-I", COMMON, "-o", tree])
        output_of(["cmake", "-S", tree, "-B", tree / "build"], {"CXX": compiler})
        output_of(["cmake", "--build", tree / "build"])
        return tree / "build/main"

    def translate(self, program: str) -> Translation:
        tree = self.path_for(program, "translated")
        shutil.rmtree(tree, ignore_errors=True)
        output_of([self.kernport, "translate", PROGRAMS / program / "main.cu", "-I", COMMON,
                   "-o", tree])
        source = tree / PROGRAMS.name / program / "main.cu"
        if not source.is_file():
            raise Failure(f"kernport did not write {source}")
        return Translation(source, tree / COMMON.name)


def compile_if_stale(compiler: str, source: Path, flags: list[str], target: Path) -> None:
    """Skips the build if the compiler, its flags and the sources are those of the last one."""
    command = [compiler, *OPTIMISED, f"-I{COMMON}", str(source), *flags, "-o", str(target)]
    inputs = sorted([source, *source.parent.glob("*.hpp"), *COMMON.glob("*.hpp")])
    recipe = repr((output_of([compiler, "--version"]), command,
                   [(str(path), path.stat().st_mtime_ns) for path in inputs]))
    stamp = target.with_name(target.name + ".recipe")
    if target.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    stamp.unlink(missing_ok=True)
    output_of(command)
    stamp.write_text(recipe, encoding="utf-8")
