#!/usr/bin/env python3
"""Times the translation of kernels that grow in one way each, at a size and at ten times that.

Times are CPU seconds, less those of a kernel that is empty. The status is 1 if a time grows by more
than the limit, or if a kernel with barriers does not get block form.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

REPOSITORY = Path(__file__).resolve().parents[3]
MOST_GROWTH = 15
INDEX = "int i = blockIdx.x * blockDim.x + threadIdx.x;"


def kernel(name: str, lines: list[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return f"__global__ void {name}(float* out, const float* in, int k) {{\n{body}}}\n"


def chain_of_locals(name: str, size: int) -> str:
    terms = [f"float t{n} = x * t{n - 1} - t{n - 2};" for n in range(2, size)]
    return kernel(name, [INDEX, "float t0 = 1, t1 = in[i], x = 2 * in[i];", *terms,
                         f"out[i] = t{size - 1};"])


def chain_of_indices(name: str, size: int) -> str:
    terms = [f"int j{n} = j{n - 1} + j{n - 2} % 3;" for n in range(2, size)]
    return kernel(name, [INDEX, "int j0 = i, j1 = i + k;", *terms, f"out[i] = in[j{size - 1}];",
                         "__syncthreads();", f"out[j{size - 1}] += 1;"])


def chain_of_choices(name: str, size: int) -> str:
    return kernel(name, [*(f"float r{n} = in[{n}];" for n in range(size)), "out[threadIdx.x] =",
                         *(f"  k == {n} ? r{n} :" for n in range(size - 1)), f"  r{size - 1};"])


def nested_calls(name: str, size: int) -> str:
    first = f"__device__ void {name}_0(float* s) {{ s[threadIdx.x] += 1; __syncthreads(); }}\n"
    rest = "".join(f"__device__ void {name}_{n}(float* s) "
                   f"{{ {name}_{n - 1}(s); {name}_{n - 1}(s); }}\n"
                   for n in range(1, size))
    return first + rest + kernel(name, [f"{name}_{size - 1}(out);"])


def long_kernel(name: str, size: int) -> str:
    steps = [f"float v{n} = in[i + {n}];  // Step {n}.\n  if (v{n} > sum) sum += v{n} * k;"
             for n in range(size)]
    return kernel(name, [INDEX, "float sum = 0;", "for (int round = 0; round < k; ++round) {",
                         *steps, "__syncthreads();", "}", "out[i] = sum;"])


def many_barriers(name: str, size: int) -> str:
    steps = [f"s[t] = v + in[t + {n}];\n  __syncthreads();\n  v += s[(t + {n}) % 64];\n"
             "  __syncthreads();" for n in range(size)]
    return kernel(name, ["__shared__ float s[64];", "int t = threadIdx.x;", "float v = 0;", *steps,
                         "out[t] = v;"])


# Each with its smaller size, and how many such kernels the file holds.
SHAPES: dict[str, tuple[Callable[[str, int], str], int, int]] = {
    "chain of locals": (chain_of_locals, 200, 8),
    "chain of indices": (chain_of_indices, 20, 20),
    "chain of ?:": (chain_of_choices, 100, 12),
    "nested calls with barriers": (nested_calls, 40, 10),
    "length of a kernel": (long_kernel, 500, 4),
    "barriers": (many_barriers, 100, 2),
}


def seconds_for(code: str, kernport: Path, rounds: int) -> tuple[float, str]:
    """The least time of `kernport report`, which translates and derives, and what it prints."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.cu").write_text(code)
        for _ in range(rounds):
            before = os.times()
            report = subprocess.run([kernport, "report", "main.cu", "-j1"], cwd=folder, check=True,
                                    stdout=subprocess.PIPE, text=True).stdout
            after = os.times()
            times.append(after.children_user + after.children_system
                         - before.children_user - before.children_system)
    return min(times), report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", help="words of the shapes to run; all by default")
    parser.add_argument("--kernport", type=Path, default=REPOSITORY / "build/bin/kernport")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    kernport = options.kernport.resolve()
    empty, _ = seconds_for(kernel("empty", []), kernport, options.rounds)
    print(f"An empty kernel takes {empty:.2f} s.\n")
    print("| shape | sizes | seconds | at ten times the size | growth |\n|---|--:|--:|--:|--:|")
    has_failed = False
    for title, (make, size, copies) in SHAPES.items():
        if options.shapes and not any(word in title for word in options.shapes):
            continue
        times = []
        for count in (size, 10 * size):
            code = "".join(make(f"k{copy}", count) for copy in range(copies))
            seconds, report = seconds_for(code, kernport, options.rounds)
            times.append(seconds - empty)
            if "__syncthreads" in code and ": block form:" not in report:
                print(f"{title}: no block form at size {count}", file=sys.stderr)
                has_failed = True
        growth = times[1] / times[0]
        has_failed |= growth > MOST_GROWTH
        print(f"| {title} | {size}, {10 * size} | {times[0]:.2f} | {times[1]:.2f} | {growth:.1f} |",
              flush=True)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
