#!/usr/bin/env python3
"""Times the translation of a generated project against Clang's parse of it, and at ten times
the size. Times are CPU seconds, so that other work on the machine matters little."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
PARTS_A_UNIT = 14

HEADER = """\
#pragma once
{includes}
#define CHECK(call) do {{ if ((call) != cudaSuccess) return 1; }} while (0)
__device__ inline int global_index() {{ return blockIdx.x * blockDim.x + threadIdx.x; }}
template <class T>
__host__ __device__ T clamped(T x, T low, T high) {{ return x < low ? low : x > high ? high : x; }}
"""

PART = """\
__device__ float weight_{name}(float x) {{
  return clamped(x * {factor}.0f + threadIdx.x, 0.0f, 100.0f);
}}

__global__ void scale_{name}(float* values, int n) {{
  int i = global_index();
  if (i < n) values[i] = weight_{name}(values[i]);
}}

__global__ void sum_{name}(const float* values, float* total, int n) {{
  __shared__ float part[128];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  part[threadIdx.x] = i < n ? values[i] : 0.0f;
  __syncthreads();
  for (int step = blockDim.x / 2; step > 0; step /= 2) {{
    if (threadIdx.x < step) part[threadIdx.x] += part[threadIdx.x + step];
    __syncthreads();
  }}
  if (threadIdx.x == 0) atomicAdd(total, part[0]);
}}

int run_{name}(const float* input, float* result, int n) {{
  float* values;
  float* total;
  cudaMalloc(&values, n * sizeof(float));
  cudaMalloc(&total, sizeof(float));
  cudaMemcpy(values, input, n * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemset(total, 0, sizeof(float));
  scale_{name}<<<(n + 127) / 128, 128>>>(values, n);
  sum_{name}<<<(n + 127) / 128, 128>>>(values, total, n);
  cudaMemcpy(result, total, sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(values);
  cudaFree(total);
  CHECK(cudaGetLastError());
  return 0;
}}

"""


@dataclass
class Cost:
    seconds: float
    peak_mib: float


def generate(folder: Path, units: int, headers: list[str]) -> int:
    """Writes the project, and returns its number of lines."""
    includes = "".join(f"#include <{name}>\n" for name in headers)
    files = {"include/common.cuh": HEADER.format(includes=includes)}
    for unit in range(units):
        parts = [PART.format(name=f"{unit}_{i}", factor=i + 1) for i in range(PARTS_A_UNIT)]
        files[f"src/{unit // 20}/unit_{unit}.cu"] = '#include "common.cuh"\n\n' + "".join(parts)
    files["src/0/unit_0.cu"] += "int main() { float x = 1; return run_0_0(&x, &x, 1); }\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return sum(text.count("\n") for text in files.values())


def measure(command: list[str]) -> Cost:
    with subprocess.Popen(command) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{command[0]} failed with status {process.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def parse(clang: str, folder: Path) -> Cost:
    """One host pass over each unit, with kernport's declarations: the toolkit's are slower."""
    declarations = REPOSITORY / "build/share/kernport/cuda"
    return measure(
        [clang, "-fsyntax-only", "-std=gnu++17", "-w", "-xcuda", "--cuda-host-only", "-nocudainc"]
        + ["-nocudalib", "--cuda-path=/nonexistent", f"-isystem{declarations}"]
        + ["-Xclang", "-fcuda-allow-variadic-functions", f"-I{folder / 'include'}"]
        + ["-include", str(declarations / "kernport_prelude.h")]
        + [str(path) for path in sorted(folder.rglob("*.cu"))]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernport", default=str(REPOSITORY / "build/bin/kernport"))
    parser.add_argument("--clang", default="clang++-22")
    parser.add_argument("--units", type=int, nargs="+", default=[20, 200])
    parser.add_argument("--headers", nargs="*", default=[], help="system headers for every unit")
    parser.add_argument("--no-clang", action="store_true", help="time only the translation")
    parser.add_argument("--keep", type=Path, help="leave the largest project in this new folder")
    options = parser.parse_args()

    print("| units | lines | translate s | peak MiB | clang s | ratio | ms a unit |")
    print("|---|---|---|---|---|---|---|")
    for units in options.units:
        with tempfile.TemporaryDirectory() as scratch:
            project = Path(scratch) / "project"
            lines = generate(project, units, options.headers)
            output = str(Path(scratch) / "output")
            ours = measure([options.kernport, "translate", str(project), "-o", output, "-j1"])
            baseline = "- | -"
            if not options.no_clang:
                seconds = parse(options.clang, project).seconds
                baseline = f"{seconds:.1f} | {ours.seconds / seconds:.2f}"
            print(
                f"| {units} | {lines} | {ours.seconds:.1f} | {ours.peak_mib:.0f} | {baseline} "
                f"| {1000 * ours.seconds / units:.0f} |",
                flush=True,
            )
            if options.keep and units == max(options.units):
                shutil.copytree(project, options.keep)


if __name__ == "__main__":
    main()
