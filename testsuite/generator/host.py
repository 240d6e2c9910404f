"""The host code of a case, in one of many allocation patterns, and the program round the cases."""

import random
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Optional

from .syntax import BINS, Case, Extent, Printer, volume

SUPPORT = """\
#include <stdio.h>
#include <stdlib.h>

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


@dataclass(frozen=True)
class Array:
    name: str
    count: int
    salt: int
    byte: Optional[int]  # What every byte starts as, or else fill() sets the words.

    def contents(self) -> list[int]:
        if self.byte is not None:
            return [self.byte * 0x01010101] * self.count
        return [(i + self.salt) * 2654435761 % (1 << 32) >> 3 for i in range(self.count)]


def first_bin(case: Case) -> int:
    return volume(case.grid) * case.n


def arrays_of(case: Case) -> list[Array]:
    threads = volume(case.grid) * volume(case.block)
    return [
        Array("in", threads + 16, case.seed % 1000 + 1, None),
        Array("out", threads, 7, (None, 0, 3)[case.seed % 3]),
        Array("aux", first_bin(case) + BINS, 11, (None, 1)[case.seed % 2]),
    ]


class Host:
    """Every choice is the first, and plainest, in a case that has a plain host."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.random = random.Random(case.seed)
        self.checked = self.pick("{};", "{};", "CHECK({});")
        self.stream = self.pick("", "", "", "stream")
        self.globals: list[str] = []
        self.lines: list[str] = []
        self.releases: list[str] = []
        self.pointers: dict[str, str] = {}

    def pick(self, *options: str) -> str:
        return options[0] if self.case.has_plain_host else self.random.choice(options)

    def call(self, text: str) -> None:
        self.lines.append(self.checked.format(text))

    def size(self, count: int) -> str:
        return self.pick(f"{count} * sizeof(unsigned)", f"sizeof(word) * {count}", str(4 * count))

    def copy(self, target: str, source: str, count: int, direction: str) -> None:
        first = count // 2 if self.pick("", "", "", "in two parts") else 0
        for offset, length in ("", first), (f" + {first}" if first else "", count - first):
            kind = "cudaMemcpy" + self.pick(direction, direction, "Default")
            operands = f"{target}{offset}, {source}{offset}, {self.size(length)}, {kind}"
            if length and self.stream:
                self.call(f"cudaMemcpyAsync({operands}, stream)")
            elif length:
                self.call(f"cudaMemcpy({operands})")

    def allocate(self, array: Array) -> str:
        pattern = self.pick(
            "plain",
            "plain",
            "plain",
            "managed",
            "ordered",
            "helper",
            "member",
            "offset",
            "alias",
            "global",
            "symbol",
            "again",
        )
        pointer = f"arrays.{array.name}" if pattern == "member" else f"d_{array.name}"
        size, release = self.size(array.count + 3 * (pattern == "offset")), f"cudaFree({pointer})"
        if pattern == "global":
            self.globals.append(f"unsigned* {pointer};")
        elif pattern != "member":
            start = (
                f" = allocate({array.count})" if pattern == "helper" else self.pick("", " = NULL")
            )
            self.lines.append(f"unsigned* {pointer}{start};")
        elif "Arrays arrays;" not in self.lines:
            self.lines.append("Arrays arrays;")
        address = self.pick(f"&{pointer}", f"(void**)&{pointer}")
        if pattern == "again":
            self.call(f"cudaMalloc({address}, 4)")
            self.call(release)
        if pattern == "symbol":
            self.globals.append(f"__device__ unsigned all_{array.name}[{array.count}];")
            self.call(f"cudaGetSymbolAddress((void**)&{pointer}, all_{array.name})")
            return pointer
        if pattern == "ordered":
            self.call(f"cudaMallocAsync({address}, {size}, {self.stream or 0})")
            release = f"cudaFreeAsync({pointer}, {self.stream or 0})"
        elif pattern != "helper":
            self.call(f"cudaMalloc{'Managed' * (pattern == 'managed')}({address}, {size})")
        self.releases.append(release)
        if pattern in ("offset", "alias"):
            self.lines.append(
                f"unsigned* p_{array.name} = {pointer}{' + 3' * (pattern == 'offset')};"
            )
            return f"p_{array.name}"
        return pointer

    def prepare(self, array: Array) -> None:
        pointer = self.pointers[array.name] = self.allocate(array)
        own = f"h_{array.name}"
        if self.pick("", "", "", "pinned"):
            self.lines.append(f"unsigned* {own};")
            self.call(f"cudaMallocHost(&{own}, {self.size(array.count)})")
            self.releases.append(f"cudaFreeHost({own})")
        else:
            self.lines.append(f"unsigned {own}[{array.count}];")
        if array.byte is None:
            self.lines.append(f"fill({own}, {array.count}, {array.salt});")
            self.copy(pointer, own, array.count, "HostToDevice")
        elif self.stream:
            self.call(f"cudaMemsetAsync({pointer}, {array.byte}, {self.size(array.count)}, stream)")
        else:
            self.call(f"cudaMemset({pointer}, {array.byte}, {self.size(array.count)})")

    def extent(self, word: str, extent: Extent) -> str:
        sizes = [str(size) for size in (extent[:1] if volume(extent) == extent[0] else extent)]
        style = self.pick("in place", "variable", "hidden from the translator")
        if style == "in place":
            return f"dim3({', '.join(sizes)})" if sizes[1:] else sizes[0]
        if style != "variable":
            sizes[0] = f'atoi("{sizes[0]}")'
        self.lines.append(f"dim3 {word}({', '.join(sizes)});")
        return word

    def text(self) -> str:
        case, arrays = self.case, arrays_of(self.case)
        if self.stream:
            self.lines.append("cudaStream_t stream;")
            self.call("cudaStreamCreate(&stream)")
        for array in arrays:
            self.prepare(array)
        source, out, aux = self.pointers.values()
        shape = [self.extent("grid", case.grid), self.extent("block", case.block)]
        shape += filter(None, [str(4 * volume(case.block)), self.stream])
        for i, constant in enumerate(case.launches):
            if i > 0:
                self.copy(source, out, arrays[1].count, "DeviceToDevice")
            kernel = "kernel" if constant is None else f"kernel<{constant}>"
            arguments = f"{source}, {out}, {aux}, {aux} + {first_bin(case)}, {case.n}, {case.m}u"
            self.lines.append(f"{kernel}<<<{', '.join(shape)}>>>({arguments});")
        for array in arrays[1:]:
            self.copy(f"h_{array.name}", self.pointers[array.name], array.count, "DeviceToHost")
        if self.stream:
            self.call(self.pick("cudaStreamSynchronize(stream)", "cudaDeviceSynchronize()"))
            self.releases.append("cudaStreamDestroy(stream)")
        self.lines += [f"show(h_{array.name}, {array.count});" for array in arrays[1:]]
        for release in self.releases:
            self.call(release)
        return "\n".join([*self.globals, "void run() {", indent("\n".join(self.lines), "  "), "}"])


def case_text(case: Case, number: int) -> str:
    functions = Printer(f"CASE{number}").functions(case)
    return f"// Seed {case.seed}\nnamespace case{number} {{\n{functions}\n{Host(case).text()}\n}}\n"


def write_program(cases: list[Case], folder: Path) -> None:
    """The program prints a line for each case, from the one that its argument numbers. Each case
    has a file of its own, so that a diagnostic names it."""
    folder.mkdir(parents=True, exist_ok=True)
    for i, case in enumerate(cases):
        (folder / f"case{i}.cuh").write_text(case_text(case, i))
    includes = "".join(f'#include "case{i}.cuh"\n' for i in range(len(cases)))
    table = "".join(f"  case{i}::run,\n" for i in range(len(cases)))
    (folder / "main.cu").write_text(
        f"{SUPPORT}\n{includes}\nvoid (*cases[])() = {{\n{table}}};\n{MAIN}"
    )
