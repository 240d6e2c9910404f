"""The files of a program that holds many cases."""

from pathlib import Path

from .host import Host
from .printer import MACRO_PREFIX, device_code
from .syntax import Case, Place

SUPPORT = """\
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <utility>
#include <vector>

#define CHECK(call) do { if ((call) != cudaSuccess) exit(3); } while (0)
#define AS_IS(...) __VA_ARGS__
#define TX threadIdx.x
#define SYNC() __syncthreads()

typedef unsigned word;
struct Pair { unsigned x, y; };
struct Arrays { unsigned *in, *out, *aux; };

inline void fill(unsigned* values, int count, unsigned salt) {
  for (int i = 0; i < count; ++i) values[i] = (i + salt) * 2654435761u >> 3;
}
inline void show(const unsigned* values, int count) {
  for (int i = 0; i < count; ++i) printf(" %x", values[i]);
}
inline void show(unsigned value) { show(&value, 1); }
inline unsigned* same(unsigned* given) { return given; }
inline void hand_over(unsigned* given, unsigned** to) { *to = given; }
inline unsigned* allocate(int count) {
  unsigned* made;
  cudaMalloc(&made, count * sizeof *made);
  return made;
}
"""

MAIN = """\
int main(int argc, char** argv) {
  for (size_t i = argc > 1 ? atoi(argv[1]) : 0; i < sizeof cases / sizeof *cases; ++i) {
    cases[i]();
    CHECK(cudaGetLastError());
    printf("\\n");
    fflush(stdout);
  }
}
"""


def case_files(case: Case, number: int) -> dict[str, str]:
    """Each file's name starts with the case's, so that a diagnostic names the case."""
    stem, device, host = f"case{number}", device_code(case), Host(case).code()

    def file(text: str, include: str = "") -> str:
        text = text.replace(MACRO_PREFIX, f"CASE{number}_")
        return f"// Seed {case.seed}\n{include}namespace {stem} {{\n{text}\n}}\n"

    main = f"{device[Place.MAIN]}\n{host[Place.MAIN]}"
    if not device[Place.OTHER]:
        return {f"{stem}.cuh": file(device[Place.HEADER] + main)}
    include = f'#include "{stem}_header.cuh"\n'
    return {
        f"{stem}_header.cuh": file(device[Place.HEADER]),
        f"{stem}.cuh": file(main, include),
        f"{stem}_other.cuh": file(f"{device[Place.OTHER]}\n{host[Place.OTHER]}", include),
    }


def write_program(cases: list[Case], folder: Path) -> None:
    """The program prints a line for each case, from the one that its argument numbers."""
    files = {k: v for i, case in enumerate(cases) for k, v in case_files(case, i).items()}
    firsts = [f"case{i}.cuh" for i in range(len(cases))]
    others = [file for file in files if file.endswith("_other.cuh")]

    def includes(headers: list[str]) -> str:
        return "".join(f'#include "{header}"\n' for header in ["support.cuh", *headers])

    table = "".join(f"  case{i}::run,\n" for i in range(len(cases)))
    files["support.cuh"] = SUPPORT
    files["main.cu"] = f"{includes(firsts)}\nvoid (*cases[])() = {{\n{table}}};\n{MAIN}"
    if others:
        files["other.cu"] = includes(others)
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_text(text)


def leave_out(numbers: list[int], folder: Path) -> None:
    """Makes cases of a translated program print an empty line, and cost nothing to compile."""
    for number in numbers:
        for file in folder.glob(f"case{number}_*.cuh"):
            file.write_text("")
        stub = f"namespace case{number} {{ void run() {{}} }}\n"
        (folder / f"case{number}.cuh").write_text(stub)
    if not any(file.read_text() for file in folder.glob("*_other.cuh")):
        (folder / "other.cu").unlink(missing_ok=True)
