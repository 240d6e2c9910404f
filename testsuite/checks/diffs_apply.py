"""For every test program and sample, `git apply` of the diff gives what `translate` writes.

usage: diffs_apply.py REPOSITORY SCRATCH STEP [PART_OF_PATH]

With a STEP of 4, every fourth program is taken.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterator

repository, scratch = Path(sys.argv[1]), Path(sys.argv[2])
HARNESS_OPTIONS = ("--check-", "--implicit-check-", "--no-run", "--derived")


def programs(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.is_symlink():  # It leads to a sample.
            continue
        if path.suffix == ".cu" and b"<kp/kp.hpp>" in path.read_bytes().split(b"\n\n")[0]:
            continue  # It is written against the runtime.
        if path.suffix == ".cu" or (path / "main.cu").exists():
            yield path
        elif path.is_dir() and path.name != "Inputs":
            yield from programs(path)


def can_translate(sample: Path) -> bool:
    """Some samples are written against the runtime, and have no CUDA."""
    text = b"".join(path.read_bytes() for path in sample.rglob("*.cu*"))
    return b"__global__" in text and (b"<mpi.h>" not in text or bool(shutil.which("mpicxx")))


def options_of(program: Path) -> list[str]:
    main = program / "main.cu" if program.is_dir() else program
    text = main.read_text("latin-1") if main.exists() else ""
    found = re.search(r"^// (?:FLAGS:|RUN: %rewrite)([^|&\\\n]*)", text, re.MULTILINE)
    words = shlex.split(found[1].replace("%S", str(main.parent))) if found else []
    if "<mpi.h>" in text:
        folders = subprocess.check_output(["mpicxx", "--showme:incdirs"], text=True).split()
        words += ["-DOMPI_SKIP_MPICXX", *(f"-isystem={folder}" for folder in folders)]
    return [word for word in words if not word.startswith(HARNESS_OPTIONS)]


def fault(program: Path, root: Path) -> str:
    written, patched = scratch / "written", scratch / "patched"
    shutil.rmtree(scratch, ignore_errors=True)
    patched.mkdir(parents=True)
    arguments = [program, "--root", root, "-j1", *options_of(program)]
    if not any(str(word).startswith("--target") for word in arguments):
        arguments += ["--runtime", "package", "--form", "thread"]  # The same owned text, sooner.

    def kernport(*command: object) -> "subprocess.CompletedProcess[bytes]":
        words = [str(word) for word in ("kernport", *command, *arguments)]
        folder = program if program.is_dir() else program.parent
        return subprocess.run(words, cwd=folder, capture_output=True)

    diff, translate = kernport("diff", "--show-rules"), kernport("translate", "-o", written)
    if diff.returncode != translate.returncode or not diff.stdout:
        return f"exit statuses {diff.returncode}, {translate.returncode}: {diff.stderr!r}"
    if re.search(rb"^@@ [^@]* @@ ?$", diff.stdout, re.MULTILINE):
        return "a hunk names no rule"

    # The root's own build file is new, and so are the manifest and a target's helper files.
    names = [path.relative_to(written) for path in written.rglob("*") if path.is_file()]
    added = (".kernport", "kpa", "kpk")
    names = [n for n in names if len(n.parts) > 1 and n.parts[0] not in added]
    for name in names:
        (patched / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root / name, patched / name)
    applied = subprocess.run(
        ["git", "apply", "--whitespace=nowarn"], input=diff.stdout, cwd=patched,
        env={**os.environ, "GIT_CEILING_DIRECTORIES": str(scratch)},
    )
    differing = [n for n in names if (patched / n).read_bytes() != (written / n).read_bytes()]
    return f"these differ: {differing}" if applied.returncode or differing or not names else ""


tests, samples = repository / "testsuite", repository / "samples"
cases = [(path, tests) for folder in ("run", "rewrite") for path in programs(tests / folder)]
cases += [(path, samples) for path in sorted(samples.iterdir()) if can_translate(path)]
assert len(cases) > 40
cases = [case for case in cases[::int(sys.argv[3])] if "".join(sys.argv[4:]) in str(case[0])]
faults = [f"{path}: {found}" for path, root in cases if (found := fault(path, root))]
print(f"{len(cases) - len(faults)} of {len(cases)} diffs apply")
sys.exit("\n".join(faults) or 0)
