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


class Builder:
    """Compiles the helper header once, which the trees' own CMake build would not."""

    def __init__(self, prefix: str, backend: str, scratch: Path) -> None:
        self.backend, self.header = backend, scratch / "kpa.hpp"
        self.compiler = COMPILERS[backend].split() + ["-std=c++17", "-w", "-I", str(scratch)]
        self.compiler += ["-isystem", f"{prefix}/include"]
        self.precompiled: list[str] = []

    def prepare(self, tree: Path) -> None:
        shutil.copy(tree / "kpa/kpa.hpp", self.header)
        if self.backend == "cuda":
            return
        is_clang = self.backend == "serial"
        output = ["-c", "-o", f"{self.header}.{'pch' if is_clang else 'gch'}"]
        output += ["-fpch-instantiate-templates"] * is_clang
        subprocess.run([*self.compiler, "-x", "c++-header", self.header, *output], check=True)
        self.precompiled = ["-include", str(self.header)]

    def build(self, tree: Path, macros: list[str]) -> tuple[int, str]:
        if not self.header.exists():
            self.prepare(tree)
        lists = (tree / "CMakeLists.txt").read_text()

        def arguments(command: str) -> list[str]:
            calls = re.findall(rf"^{command}\(\S+ (?:PRIVATE )?(.*)\)$", lists, re.MULTILINE)
            return shlex.split(" ".join(calls))

        folders = [f"-I{folder}" for folder in arguments("target_include_directories")]
        sources = arguments("kpa_(?:set_up|sources)")
        # A unit names itself before it includes the header.
        are_named = any(b"#define KPA_UNIT" in (tree / name).read_bytes() for name in sources)
        first = [] if are_named else self.precompiled
        return call([*self.compiler, *first, *macros, *folders, *sources], tree)


def outcome(program: Path, tree: Path, builder: Builder) -> tuple[str, str]:
    main = next(program.rglob("main.cu")) if program.is_dir() else program
    flags = shlex.split(b" ".join(re.findall(rb"// FLAGS:(.*)", main.read_bytes())).decode())
    if re.search(rb"// UNSUPPORTED:.* alpaka", main.read_bytes()):
        return "unsupported", ""
    translate = ["kernport", "translate", "--target", "alpaka", "--no-config", "-o", str(tree)]
    status, notes = call([*translate, str(program), *flags, *sys.argv[4:]], main.parent)
    if status != 0:
        return "refused" if status == 1 and "error:" in notes else "FAILED", notes
    if "[kernel.bitwise-parameter]" in notes:
        return "refused", notes
    status, output = builder.build(tree, [flag for flag in flags if flag.startswith("-D")])
    if status == 0 and builder.backend != "cuda":
        status, output = call(["./a.out"], tree)
        status = status or not output.endswith("PASS\n")
    if status != 0:
        return "FAILED", output
    return "passed on fibers" if "[kernel.fibers]" in notes else "passed", ""


def main() -> int:
    scratch = Path(sys.argv[3]).resolve()
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    builder = Builder(sys.argv[1], sys.argv[2], scratch)
    os.environ["OMP_NUM_THREADS"] = "3"
    counts: Counter[str] = Counter()
    for program in sorted(path for folder in CORE for path in (RUN / folder).iterdir()):
        if program.name == LEFT_OUT or (not program.is_dir() and program.suffix != ".cu"):
            continue
        name = f"{program.parent.name}/{program.stem}"
        result, details = outcome(program.resolve(), scratch / name, builder)
        counts[result] += 1
        print(f"{name}: {result}", *details.splitlines()[:8], sep="\n  ", flush=True)
    print(", ".join(f"{count} {result}" for result, count in sorted(counts.items())))
    return counts["FAILED"] > 0 or 10 * counts["refused"] > counts.total()


if __name__ == "__main__":
    sys.exit(main())
