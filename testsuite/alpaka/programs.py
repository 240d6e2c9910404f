"""Translates the core-language programs of run/ for alpaka, and builds and runs each.

usage: programs.py ALPAKA_PREFIX serial|openmp|cuda SCRATCH [KERNPORT_OPTIONS]

A program passes, or is refused with a diagnostic. Anything else is a failure, and so is a pass rate
below 90%. For CUDA a program passes if it compiles.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

RUN = Path(__file__).resolve().parent.parent / "run"
# The other folders test libraries, the device library or the breadth of the host API.
CORE = """arch atomics barrier block buffers cases errors functions kernels loops samples
    shared-memory tuning units vectors waiting warp""".split()
# Its blocks wait for more than alpaka's workers hold, which never ends there.
LEFT_OUT = "resident-blocks.cu"
COMPILERS = {
    "serial": "clang++-22 -x c++ -DALPAKA_ACC_CPU_B_SEQ_T_SEQ_ENABLED",
    "openmp": "g++ -x c++ -fopenmp -DALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED",
    "cuda": """nvcc -x cu -arch=sm_75 -rdc=true -c --expt-relaxed-constexpr --extended-lambda
        -DALPAKA_ACC_GPU_CUDA_ENABLED -DALPAKA_DISABLE_VENDOR_RNG""",
}


def call(command: list[str], folder: Path) -> tuple[int, str]:
    done = subprocess.run(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=600
    )
    return done.returncode, done.stdout.decode(errors="replace")


@dataclass
class Builder:
    """Compiles the helper header once, which the trees' own CMake build would not."""

    target: str
    prefix: str  # Of the helper's names.
    compiler: list[str]
    libraries: list[str] | None  # None where programs are only compiled.
    scratch: Path
    precompiled: list[str] = field(default_factory=list)

    def prepare(self, tree: Path) -> None:
        for path in (tree / self.prefix).glob("*.hpp"):
            shutil.copy(path, self.scratch)
        self.compiler += ["-w", f"-I{self.scratch}"]
        if self.libraries is None:
            return
        header = self.scratch / f"{self.prefix}.hpp"
        is_clang = "clang" in self.compiler[0]
        output = ["-c", "-o", f"{header}.{'pch' if is_clang else 'gch'}"]
        output += ["-fpch-instantiate-templates"] * is_clang
        subprocess.run([*self.compiler, "-x", "c++-header", header, *output], check=True)
        self.precompiled = ["-include", str(header)]

    def build(self, tree: Path, macros: list[str]) -> tuple[int, str]:
        if not (self.scratch / f"{self.prefix}.hpp").exists():
            self.prepare(tree)
        lists = (tree / "CMakeLists.txt").read_text()

        def arguments(command: str) -> list[str]:
            calls = re.findall(rf"^{command}\(\S+ (?:PRIVATE )?(.*)\)$", lists, re.MULTILINE)
            return shlex.split(" ".join(calls))

        folders = [f"-I{folder}" for folder in arguments("target_include_directories")]
        sources = arguments(f"{self.prefix}_(?:set_up|sources)")
        # A unit names itself before it includes the header.
        naming = f"#define {self.prefix.upper()}_UNIT".encode()
        are_named = any(naming in (tree / name).read_bytes() for name in sources)
        first = [] if are_named else self.precompiled
        command = [*self.compiler, *first, *macros, *folders, *sources]
        return call(command + (self.libraries or []), tree)


def outcome(program: Path, tree: Path, builder: Builder, options: list[str]) -> tuple[str, str]:
    main = next(program.rglob("main.cu")) if program.is_dir() else program
    flags = shlex.split(b" ".join(re.findall(rb"// FLAGS:(.*)", main.read_bytes())).decode())
    if re.search(f"// UNSUPPORTED:.* {builder.target}".encode(), main.read_bytes()):
        return "unsupported", ""
    translate = ["kernport", "translate", "--target", builder.target, "--no-config"]
    status, notes = call([*translate, "-o", str(tree), str(program), *flags, *options], main.parent)
    if status != 0:
        return "refused" if status == 1 and "error:" in notes else "FAILED", notes
    if "[kernel.bitwise-parameter]" in notes:
        return "refused", notes
    status, output = builder.build(tree, [flag for flag in flags if flag.startswith("-D")])
    if status == 0 and builder.libraries is not None:
        status, output = call(["./a.out"], tree)
        status = status or not output.endswith("PASS\n")
    if status != 0:
        return "FAILED", output
    return "passed on fibers" if "[kernel.fibers]" in notes else "passed", ""


def core_programs() -> dict[str, Path]:
    paths = sorted(path for folder in CORE for path in (RUN / folder).iterdir())
    return {f"{path.parent.name}/{path.stem}": path for path in paths
            if path.is_dir() or path.suffix == ".cu"}


def emptied(folder: str) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    os.makedirs(folder)
    return Path(folder).resolve()


def check_all(programs: dict[str, Path], builder: Builder, options: list[str]) -> bool:
    os.environ["OMP_NUM_THREADS"] = "3"
    counts: Counter[str] = Counter()
    for name, program in programs.items():
        result, details = outcome(program.resolve(), builder.scratch / name, builder, options)
        counts[result] += 1
        print(f"{name}: {result}", *details.splitlines()[:8], sep="\n  ", flush=True)
    print(", ".join(f"{count} {result}" for result, count in sorted(counts.items())))
    return counts["FAILED"] == 0 and 10 * counts["refused"] <= counts.total()


def main() -> int:
    prefix, backend, scratch, *options = sys.argv[1:]
    compiler = [*COMPILERS[backend].split(), "-std=c++17", "-isystem", f"{prefix}/include"]
    builder = Builder("alpaka", "kpa", compiler, None if backend == "cuda" else [],
                      emptied(scratch))
    programs = {name: path for name, path in core_programs().items() if path.name != LEFT_OUT}
    return not check_all(programs, builder, options)


if __name__ == "__main__":
    sys.exit(main())
