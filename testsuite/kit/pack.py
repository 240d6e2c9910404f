#!/usr/bin/env python3
"""Writes a folder for a borrowed GPU: translated programs, their CUDA originals, and run.py."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SUITE = HERE.parent
ROOT = SUITE.parent
BENCHMARKS = SUITE / "benchmarks"
sys.path.insert(0, str(SUITE))
from harness import programs  # noqa: E402

VERSION = 1
NAMES = Path("include/kp/kernel_names.inc")
# What the kit holds as it is in the repository, at the same paths.
COPIED = ["runtime", "samples/runtime", "testsuite/Inputs", "testsuite/unit/runtime"]
CMAKE_SAMPLE, RUNTIME_TESTS = ROOT / "samples/heat", SUITE / "unit/runtime"
Entry = dict[str, Any]


def translate(kernport: str, arguments: list[str], folder: Path, tree: Path) -> None:
    done = subprocess.run(
        [kernport, "translate", *arguments, "--form", "thread", "-j1", "-o", str(tree)],
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{folder / arguments[0]} does not translate:\n{done.stderr}")
    shutil.rmtree(tree / ".kernport")


def with_kernel_timers(benchmark: Path, scratch: Path) -> Path:
    copy = scratch / benchmark.name
    shutil.copytree(BENCHMARKS / "common", copy)
    shutil.copy(HERE / "kernel_timer.hpp", copy)
    shutil.copy(benchmark / "problem.hpp", copy)
    text = re.sub(
        r"(\w+)<<<", r'bench::KernelTimer("\1"), \1<<<', (benchmark / "main.cu").read_text()
    )
    (copy / "main.cu").write_text('#include "kernel_timer.hpp"\n' + text)
    return copy


def add_program(kernport: str, source: Path, name: str, kit: Path) -> Entry:
    """Both versions keep their paths below the lowest folder that holds all that they read."""
    home, folder = kit / "programs" / name, programs.folder_of(source)
    flags = programs.directive(source, "FLAGS")
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        translate(kernport, [programs.input_of(source), *flags, "--root", "/"], folder, tree)
        (home / NAMES.parent).mkdir(parents=True)
        shutil.copy(tree / "kp_runtime" / NAMES, home / NAMES)
        shutil.rmtree(tree / "kp_runtime")
        options = programs.options_of_tree(tree)
        (tree / "CMakeLists.txt").unlink()
        files = ["/" / file.relative_to(tree) for file in tree.rglob("*") if file.is_file()]
        top = next(
            above
            for above in [folder, *folder.parents]
            if all(above in file.parents for file in files)
        )
        for file in files:
            for version, origin in (
                ("original", file),
                ("translated", tree / file.relative_to("/")),
            ):
                (home / version / file.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(origin, home / version / file.relative_to(top))
    return {
        "name": name,
        "kind": "program",
        "folder": str(folder.relative_to(top)),
        "arguments": [*flags, *programs.units_of(source), *options],
        "unsupported": programs.directive(source, "UNSUPPORTED"),
        "needs_header": dict(
            word.split("=") for word in programs.directive(source, "NEEDS-HEADER")
        ),
    }


def add_cmake_sample(kernport: str, name: str, kit: Path) -> Entry:
    shutil.copytree(CMAKE_SAMPLE, kit / "programs" / name / "original")
    tree = kit / "programs" / name / "translated"
    translate(kernport, [".", "-DBLOCK_SIZE=128"], CMAKE_SAMPLE, tree)
    return {"name": name, "kind": "cmake", "executable": "app/heat"}


def add(kernport: str, source: Path, kit: Path) -> Entry:
    top = next((top for top in (SUITE, ROOT) if top in source.parents), source.parent.parent)
    name = str(source.relative_to(top)).replace("benchmarks/programs", "benchmarks")
    if source == RUNTIME_TESTS:
        return {"name": name, "kind": "ctest", "folder": str(source.relative_to(ROOT))}
    if source == CMAKE_SAMPLE:
        return add_cmake_sample(kernport, name, kit)
    if BENCHMARKS not in source.parents:
        return add_program(kernport, source, name, kit)
    with tempfile.TemporaryDirectory() as scratch:
        timed = with_kernel_timers(source, Path(scratch).resolve())
        return add_program(kernport, timed, name, kit) | {"kind": "benchmark"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="must not exist yet")
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        help="programs, or folders of them (default: all tests, samples and benchmarks)",
    )
    parser.add_argument(
        "--kernport", default=shutil.which("kernport") or str(ROOT / "build/bin/kernport")
    )
    options = parser.parse_args()
    kit = options.folder.absolute()
    if kit.exists():
        parser.error(f"{kit} exists")
    sources = []
    for path in options.paths or [
        RUNTIME_TESTS,
        CMAKE_SAMPLE,
        SUITE / "run",
        BENCHMARKS / "programs",
    ]:
        path = path.resolve()
        found = [path] if path in (RUNTIME_TESTS, CMAKE_SAMPLE) else programs.programs_in(path)
        if not found or not path.exists():
            parser.error(f"there is no program in {path}")
        sources += [source.resolve() for source in found]

    for path in COPIED:
        shutil.copytree(ROOT / path, kit / path)
    shutil.copy(HERE / "run.py", kit)
    (kit / "harness").mkdir()
    for module in ("__init__.py", "backends.py", "programs.py", "round_trip.py"):
        shutil.copy(SUITE / "harness" / module, kit / "harness")
    kernport = str(Path(options.kernport).absolute())
    with ThreadPoolExecutor(cpu_count()) as pool:
        entries = list(pool.map(lambda source: add(kernport, source, kit), sources))
    (kit / "kit.json").write_text(
        json.dumps({"version": VERSION, "programs": entries}, indent=2) + "\n"
    )
    size = sum(file.stat().st_size for file in kit.rglob("*") if file.is_file())
    print(f"{kit} holds {len(entries)} programs in {size / 1e6:.1f} MB.")
    print("On the GPU's machine, run its run.py.")


if __name__ == "__main__":
    main()
