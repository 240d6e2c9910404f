"""Runs the cuda back end's host code with no GPU.

That back end is itself a CUDA program. So a copy of the runtime and of a translated test, in which
`kp` has another name, is built by kernport-nvcc for a CPU. This tests kp's logic, not NVIDIA's.
"""

import fcntl
import hashlib
import json
import os
import re
import shutil
from pathlib import Path
from typing import Callable, Union

from . import programs

Run = Callable[[list[str], Path], str]


# The translator parses a test again for each level of macros that it must expand, and gives up at a
# depth that some of these pass. Each is a header, and a pattern for the part to expand beforehand.
KERNELS = "backends/gpu/include/xp/backend/native_kernels.hpp"
AFTER_INCLUDES, NARROW_TABLE = r"(?s)namespace xp \{.*", r"(?s)#define XP_TABLE.*?\.inc>"
EXPANDED = {
    KERNELS: AFTER_INCLUDES,
    "backends/gpu/include/xp/backend/shared_memory.hpp": AFTER_INCLUDES,
    "include/xp/half.hpp": NARROW_TABLE,
    "include/xp/bfloat16.hpp": NARROW_TABLE,
}
MACROS = ["XP_BACKEND_CUDA", "XP_KERNEL_UNIT", "XP_DETAIL_ON_CUDA(native,...)=native"]
# Each is a glob, a pattern that must match in those files, and its replacement.
PATCHES = [
    ("backends/gpu/include/**/*.hpp", "XP_FN_HOST_ACC", "__host__ __device__"),
    # g++ keeps the qualifiers of a pack in the type of a function, which an entry must not have.
    (
        KERNELS,
        r"(const )?KpParameters\.\.\. xp_arguments",
        "typename detail::Unrestricted<std::remove_const_t<KpParameters>>::Type... xp_arguments",
    ),
    # A CPU cannot tell the size of a variable from its address.
    ("backends/gpu/src/memory.cpp", r".*XP_CALL\(GetSymbolSize.*", ""),
]


def renamed(text: bytes) -> bytes:
    text = re.sub(rb"(?<![A-Za-z0-9])kp(?![a-z0-9])", b"xp", text)
    return re.sub(rb"(?<![A-Za-z0-9])KP_", b"XP_", text)


def copy_renamed(source: Path, target: Path) -> None:
    for file in source.rglob("*"):
        if file.is_file():
            copy = target / os.fsdecode(renamed(os.fsencode(file.relative_to(source))))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(renamed(file.read_bytes()))


def expand_macros(runtime: Path, header: str, pattern: str, run: Run) -> None:
    def expanded(part: re.Match[str]) -> str:
        (runtime / "part.hpp").write_text(part[0])
        return run(
            [
                "g++",
                "-E",
                "-P",
                "-undef",
                "-Iinclude",
                *(f"-D{macro}" for macro in MACROS),
                "part.hpp",
            ],
            runtime,
        )

    patch([runtime / header], pattern, expanded)


def patch(
    files: list[Path], pattern: str, replacement: Union[str, Callable[[re.Match[str]], str]]
) -> None:
    count = 0
    for file in files:
        text, found = re.subn(pattern, replacement, file.read_text())
        file.write_text(text)
        count += found
    if count == 0:
        raise ValueError(f"the runtime no longer holds {pattern}")


def listed(runtime: Path, key: str) -> list[str]:
    table = json.loads((runtime / "data/backends.json").read_bytes())
    backend = table["backends"]["cuda"]
    return [
        item
        for entry in [*(table["parts"][part] for part in backend["parts"]), backend]
        for item in entry.get(key, [])
    ]


def flags_for(runtime: Path) -> list[str]:
    return [
        *(f"-D{name}" for name in listed(runtime, "defines")),
        *(f"-I{runtime / folder}" for folder in listed(runtime, "include_dirs")),
    ]


def renamed_runtime(runtime: Path, cache: Path, stand_in: str, run: Run) -> Path:
    """The copy, with its core in core.a. It is made once for each state of the sources."""
    state = hashlib.sha256(Path(__file__).read_bytes())
    for file in sorted(runtime.rglob("*")):
        state.update(file.read_bytes() if file.is_file() else b"")
    cache.mkdir(parents=True, exist_ok=True)
    copy = cache / state.hexdigest()[:16]
    with open(cache / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (copy / "core.a").exists():
            for stale in filter(Path.is_dir, cache.iterdir()):
                shutil.rmtree(stale)
            copy_renamed(runtime, copy)
            for header, part in EXPANDED.items():
                expand_macros(copy, header, part, run)
            for glob, pattern, replacement in PATCHES:
                patch(sorted(copy.glob(glob)), pattern, replacement)
            run(
                [
                    stand_in,
                    "-std=c++17",
                    "-lib",
                    "-o",
                    "core.a",
                    *flags_for(copy),
                    *listed(copy, "sources"),
                ],
                copy,
            )
    return copy


def command(stand_in: str, runtime: Path, arguments: list[str]) -> list[str]:
    return [stand_in, "-G", *flags_for(runtime), *arguments, str(runtime / "core.a")]


def build(source: Path, runtime: Path, scratch: Path, run: Run) -> Path:
    """Translates a program, and builds it for the renamed runtime."""
    folder, flags = programs.folder_of(source).resolve(), programs.directive(source, "FLAGS")
    shutil.rmtree(scratch, ignore_errors=True)
    tree, copy, program = scratch / "tree", scratch / "renamed", scratch / "program"
    run(
        [
            "kernport",
            "translate",
            programs.input_of(source),
            *flags,
            "--form",
            "thread",
            "--runtime",
            "package",
            "--root",
            "/",
            "-o",
            str(tree),
        ],
        folder,
    )
    shutil.rmtree(tree / ".kernport")
    copy_renamed(tree, copy)
    arguments = [
        *flags,
        *programs.units_of(source),
        *programs.options_of_tree(tree),
        "-o",
        str(program),
    ]
    run(command("kernport-nvcc", runtime, arguments), copy / folder.relative_to("/"))
    return program
