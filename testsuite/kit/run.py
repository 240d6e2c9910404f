#!/usr/bin/env python3
"""Builds and runs each program of this kit, translated and as the CUDA original, and compares them.

It needs nvcc or hipcc, CMake, bash and Python 3.9, and no network.
The exit status is 1 if a program fails.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

from harness import backends, round_trip

KIT = Path(__file__).resolve().parent
VERSION = 1
RUN_LIMIT_SECONDS, BUILD_LIMIT_SECONDS = 120, 480
# More would queue on the GPU, and tests that wait for it might run out of time.
RUNS_AT_ONCE = 4
LINES_SHOWN = 12
Entry = dict[str, Any]


class Failure(Exception):
    pass


@dataclass
class Version:
    """The original or the translation of one program."""

    entry: Entry
    name: str
    command: list[str] = field(default_factory=list)
    state: str = "built"  # Then "passes"; or "is skipped", "does not build" or "fails".
    output: str = ""

    @property
    def home(self) -> Path:
        return KIT / "programs" / self.entry["name"]

    def is_at_fault(self) -> bool:
        # Some tests use API that newer toolkits have dropped, which only a translation still has.
        return self.state == "fails" or (
            self.state == "does not build" and self.name == "translated"
        )

    def kernel_times(self) -> dict[str, float]:
        lines = (line.split() for line in self.output.splitlines() if line.startswith("kernel "))
        return {name: float(milliseconds) for _, name, milliseconds in lines}


class Builder:
    def __init__(
        self, backend: str, compiler: str, architecture: Optional[str], work: Path
    ) -> None:
        self.backend, self.compiler, self.work = backend, compiler, work
        self.environment = os.environ | {"CUDACXX" if backend == "cuda" else "KP_HIPCC": compiler}
        self.is_stand_in = "kernport-nvcc" in self.run([compiler, "--version"], KIT)
        self.architecture = architecture or ("native" if backend == "cuda" else "")

    def run(self, command: list[str], folder: Path, limit: int = BUILD_LIMIT_SECONDS) -> str:
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=limit,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Failure(str(error)) from error
        if done.returncode != 0:
            raise Failure(f"{done.stdout}exit status {done.returncode}")
        return done.stdout

    def reason_to_skip(self, version: Version) -> Optional[str]:
        entry = version.entry
        target = "round-trip" if self.is_stand_in and version.name == "translated" else self.backend
        header = entry.get("needs_header", {}).get(target)
        if {self.backend, target} & set(entry.get("unsupported", [])):
            return "the program says so"
        if header and not backends.ALL[self.backend].folder_of(header, self.compiler):
            return f"{header} is not installed"
        if target == "round-trip" and entry["kind"] in ("cmake", "ctest"):
            return "the stand-in cannot build a CMake project that holds the runtime"
        return None

    def build(self, version: Version) -> None:
        scratch = self.work / version.entry["name"] / version.name
        scratch.mkdir(parents=True, exist_ok=True)
        try:
            if reason := self.reason_to_skip(version):
                version.state, version.output = "is skipped", reason
            elif version.entry["kind"] in ("cmake", "ctest"):
                version.command = self.build_with_cmake(version, scratch)
            else:
                version.command = self.compile(version, scratch)
        except Failure as failure:
            version.state, version.output = "does not build", str(failure)

    def compile(self, version: Version, scratch: Path) -> list[str]:
        folder, program = Path(version.name, version.entry["folder"]), str(scratch / "program")
        arguments = ["-std=c++17", "-O2", "-w", *version.entry["arguments"], "-o", program]
        if version.name == "original":
            self.run(
                [
                    self.compiler,
                    f"-arch={self.architecture}",
                    "--extended-lambda",
                    "--expt-relaxed-constexpr",
                    *arguments,
                ],
                version.home / folder,
            )
        elif self.is_stand_in:
            runtime = round_trip.renamed_runtime(
                KIT / "runtime", self.work / "round-trip", self.compiler, self.run
            )
            round_trip.copy_renamed(version.home / version.name, scratch / version.name)
            self.run(round_trip.command(self.compiler, runtime, arguments), scratch / folder)
        else:
            self.run(
                [
                    "env",
                    f"KP_BACKEND={self.backend}",
                    f"KP_GPU_ARCH={self.architecture}",
                    f"KP_BUILD_DIR={self.work / 'core'}",
                    "bash",
                    str(KIT / "runtime/bin/kp-nvcc"),
                    f"-I{version.home / 'include'}",
                    *arguments,
                ],
                version.home / folder,
            )
        return [program]

    def build_with_cmake(self, version: Version, scratch: Path) -> list[str]:
        is_ctest = version.entry["kind"] == "ctest"
        options = ["-DCMAKE_BUILD_TYPE=Release", f"-DKP_BACKEND={self.backend}"]
        # The runtime finds the GPU by itself, as CMake does only from 3.24 on.
        if self.architecture not in ("", "native"):
            name = self.architecture.removeprefix("sm_")
            options.append(f"-DCMAKE_{self.backend.upper()}_ARCHITECTURES={name}")
        source = KIT / version.entry["folder"] if is_ctest else version.home / version.name
        self.run(["cmake", "-S", str(source), "-B", str(scratch), *options], KIT)
        self.run(["cmake", "--build", str(scratch), "--parallel", str(RUNS_AT_ONCE)], KIT)
        if is_ctest:
            return ["ctest", "--test-dir", str(scratch), "--output-on-failure", "--no-tests=error"]
        return [str(scratch / version.entry["executable"])]

    def execute(self, version: Version) -> None:
        if version.state != "built":
            return
        try:
            version.output = self.run(version.command, self.work, RUN_LIMIT_SECONDS)
            passes = version.entry["kind"] == "ctest" or any(
                line.split()[:1] == ["PASS"] for line in version.output.splitlines()
            )
            version.state = "passes" if passes else "fails"
        except Failure as failure:
            version.state, version.output = "fails", str(failure)


def print_exceptions(versions: list[Version]) -> None:
    for version in versions:
        if version.state in ("built", "passes"):
            continue
        others = [
            f"the {other.name} one {other.state}"
            for other in versions
            if other.entry is version.entry and other.state != version.state
        ]
        print(
            f"{'FAIL' if version.is_at_fault() else 'note'}: {version.entry['name']}: "
            + ", but ".join([f"the {version.name} one {version.state}", *others])
        )
        lines = version.output.splitlines()
        errors = (
            [line for line in lines if "error" in line] if version.state == "does not build" else []
        )
        for line in errors[: LINES_SHOWN if version.is_at_fault() else 1] or lines[-LINES_SHOWN:]:
            print(f"    {line[:200]}")


def print_times(versions: list[Version]) -> None:
    times = {
        (version.entry["name"], version.name): version.kernel_times()
        for version in versions
        if version.entry["kind"] == "benchmark" and version.state == "passes"
    }
    if times:
        print(f"\n{'kernel':<50}{'original, ms':>14}{'translated, ms':>16}{'ratio':>8}")
    for (program, name), kernels in times.items():
        for kernel, after in kernels.items() if name == "translated" else ():
            before = times.get((program, "original"), {}).get(kernel)
            original, ratio = (f"{before:.4f}", f"{after / before:.2f}") if before else ("-", "-")
            print(f"{program + ': ' + kernel:<50}{original:>14}{after:>16.4f}{ratio:>8}")


def parse_part(text: str) -> tuple[int, int]:
    number, count = map(int, text.split("/"))
    if not 1 <= number <= count:
        raise ValueError(text)
    return number, count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the programs whose names hold one of these")
    parser.add_argument(
        "--backend", choices=("cuda", "hip"), help="default: the one whose compiler is found"
    )
    parser.add_argument(
        "--compiler", help="the nvcc or hipcc to use; kernport-nvcc tries the kit on a CPU"
    )
    parser.add_argument("--arch", help="such as sm_90 or gfx90a (default: the GPU's)")
    parser.add_argument(
        "--part", type=parse_part, default=(1, 1), metavar="K/N", help="the Kth of N equal parts"
    )
    parser.add_argument("--build-only", action="store_true")
    parser.add_argument("--work", type=Path, default=KIT / "build", help="the folder to build in")
    options = parser.parse_args()

    if not (KIT / "kit.json").exists():
        parser.error(f"{KIT} is not a whole kit; make one with pack.py")
    table = json.loads((KIT / "kit.json").read_bytes())
    if table["version"] != VERSION:
        parser.error("kit.json is of another version than this script")
    backend = options.backend or (
        "hip"
        if ("hipcc" in options.compiler if options.compiler else backends.ALL["cuda"].missing())
        else "cuda"
    )
    compiler = (
        shutil.which(options.compiler) if options.compiler else backends.ALL[backend].compiler()
    )
    if not compiler:
        parser.error(f"{options.compiler or 'nvcc or hipcc'} is not found")
    entries = [
        entry
        for entry in table["programs"]
        if any(name in entry["name"] for name in options.names or [""])
    ]
    entries = entries[options.part[0] - 1 :: options.part[1]]
    if not entries:
        parser.error("no program is chosen")
    # hipcc cannot build an original, and the runtime's own tests have none.
    versions = [
        Version(entry, name)
        for entry in entries
        for name in ("original", "translated")
        if name == "translated" or (backend == "cuda" and entry["kind"] != "ctest")
    ]

    start = time.monotonic()
    builder = Builder(backend, os.path.abspath(compiler), options.arch, options.work.absolute())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(builder.build, versions))
    print(f"built for {backend} in {time.monotonic() - start:.0f} s", flush=True)
    if not options.build_only:
        with ThreadPoolExecutor(RUNS_AT_ONCE) as pool:
            list(
                pool.map(
                    builder.execute, (one for one in versions if one.entry["kind"] != "benchmark")
                )
            )
        # What is left are the benchmarks, which must have the GPU to themselves.
        for version in versions:
            builder.execute(version)
    print_exceptions(versions)
    print_times(versions)
    print()
    for name in ("original", "translated"):
        states = [version.state for version in versions if version.name == name]
        if states:
            print(
                f"{name}: "
                + ", ".join(f"{state}: {states.count(state)}" for state in sorted(set(states)))
            )
    print(f"{time.monotonic() - start:.0f} s in all")
    return int(any(version.is_at_fault() for version in versions))


if __name__ == "__main__":
    sys.exit(main())
