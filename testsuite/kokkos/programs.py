"""Translates programs for Kokkos, and builds and runs each.

usage: programs.py KOKKOS_DIR SCRATCH [-ONUMBER] [PROGRAM...]

KOKKOS_DIR holds KokkosConfig.cmake. A program is a path, or a name such as block/warps. The default
is all the core-language programs of run/, which are judged as for alpaka. With a Kokkos for a GPU,
a program passes if it compiles.
"""

import shlex
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from alpaka.programs import Builder, check_all, core_programs, emptied  # noqa: E402

# Its threads need larger stacks than they ask for, which only kernport's runtime gives them.
LEFT_OUT = "shared-memory/more-than-a-stack"


def builder_for(package: str, scratch: Path, level: str) -> Builder:
    """Takes the commands from the CMake build of an empty program."""
    (scratch / "empty.cu").write_text("int main() {}\n")
    for command in (["kernport", "translate", "--target=kokkos", "empty.cu", "-o", "empty"],
                    ["cmake", "-S", "empty", "-B", "empty/build", "-G", "Ninja",
                     f"-DKokkos_DIR={package}", f"-DCMAKE_CXX_FLAGS_RELEASE={level}"]):
        subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL, check=True)
    lines = subprocess.check_output(["ninja", "-C", scratch / "empty/build", "-t", "commands"])
    compiler, linker = map(shlex.split, lines.decode().splitlines()[-2:])
    compiler = compiler[:compiler.index("-MD")]
    # Its folder holds no precompiled header.
    own = compiler.index(str(scratch / "empty/kpk"))
    del compiler[own - 1:own + 1]
    if any("nvcc_wrapper" in word or "--offload-arch" in word for word in compiler):
        return Builder("kokkos", "kpk", [*compiler, "-c"], None, scratch)
    output = linker.index("-o")
    first = [word for word in linker[:output] if word.startswith("-Wl,")]
    return Builder("kokkos", "kpk", compiler + first, ["-x", "none", *linker[output + 2:-2]],
                   scratch)


def main() -> int:
    package, scratch, *names = sys.argv[1:]
    level = names.pop(0) if names and names[0].startswith("-O") else "-O0"
    core = core_programs()
    programs = {name if name in core else Path(name).stem: core.get(name, Path(name))
                for name in names}
    if not programs:
        print(f"{LEFT_OUT}: left out")
        programs = {name: path for name, path in core.items() if name != LEFT_OUT}
    return not check_all(programs, builder_for(package, emptied(scratch), level), [])


if __name__ == "__main__":
    sys.exit(main())
