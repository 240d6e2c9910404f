"""Fails if a translation has a warning under -Wall -Wextra that its CUDA source does not have.

usage: new_warnings.py REPOSITORY SCRATCH COMPILER UNIT... [-- FLAGS]
"""

import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

WARNING = re.compile(r"^(.*?):\d+:\d+: warning: (.*) \[(-W[^\],=]*)", re.MULTILINE)
QUOTED = re.compile(r"'(\w+)'")
# g++ and Clang name these differently.
KINDS = {
    "-Wunused-but-set-variable": "-Wunused-variable",
    "-Wunused-const-variable": "-Wunused-variable",
    "-Wunused-but-set-parameter": "-Wunused-parameter",
}


def warnings(command: list[str]) -> list[tuple[tuple[str, str], str]]:
    """Each warning's kind and subject, with its line of output."""
    done = subprocess.run(
        ["env", "LC_ALL=C", *command, "-fsyntax-only", "-Wall", "-Wextra"],
        capture_output=True, encoding="latin-1",
    )
    if done.returncode != 0:
        sys.exit(done.stderr)
    found = []
    for warning in {match[0]: match for match in WARNING.finditer(done.stderr)}.values():
        kind = KINDS.get(warning[3], warning[3])
        subject = QUOTED.search(warning[2]) if kind.startswith("-Wunused") else None
        found.append(((kind, subject[1] if subject else ""), warning[0]))
    return found


def main() -> int:
    root, scratch, compiler = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]
    words = [*sys.argv[4:], "--"]
    units, flags = words[: words.index("--")], words[words.index("--") + 1: -1]
    declarations, runtime = root / "cuda", root / "runtime"
    status = 0
    for unit in map(Path, units):
        shutil.rmtree(scratch, ignore_errors=True)
        subprocess.run(["kernport", "translate", unit, *flags, "-o", scratch], check=True)
        before = Counter(key for key, _ in warnings([
            "clang++-22", "-xcuda", "-std=c++17", "-nocudainc", "-nocudalib", "--cuda-host-only",
            "-isystem", str(declarations), "-include", "kernport_prelude.h", *flags, str(unit),
        ]))
        for key, line in warnings([
            compiler, "-xc++", "-std=c++17", "-fopenmp", "-DKP_BACKEND_OPENMP",
            f"-I{runtime}/include", f"-I{runtime}/backends/cpu/include", *flags,
            str(next(scratch.rglob(unit.name))),
        ]):
            before[key] -= 1
            if before[key] < 0:
                print(line + "]")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
