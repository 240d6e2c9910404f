"""The programs under run/: each is a file, or a folder with a main.cu."""

import json
import re
import shlex
from pathlib import Path

RUNTIME = Path(__file__).resolve().parents[2] / "runtime"
SOURCE_SUFFIXES = (".cu", ".cpp", ".cc", ".c")


def directive(source: Path, name: str) -> list[str]:
    """The words of a `// NAME: ...` line in the program."""
    main = source / "main.cu" if source.is_dir() else source
    found = re.search(rf"^// {name}:(.*)$", main.read_text("latin-1"), re.MULTILINE)
    return shlex.split(found[1]) if found else []


def folder_of(source: Path) -> Path:
    """Where its commands run."""
    return source if source.is_dir() else source.parent


def input_of(source: Path) -> str:
    return "." if source.is_dir() else source.name


def units_of(source: Path) -> list[str]:
    """Relative to its folder."""
    if not source.is_dir():
        return [source.name]
    return sorted(
        str(file.relative_to(source))
        for file in source.rglob("*")
        if file.suffix in SOURCE_SUFFIXES
    )


def options_of_tree(tree: Path) -> list[str]:
    """What nvcc must be told about a translation that holds no runtime, beyond its units."""
    libraries = json.loads((RUNTIME / "data/libraries.json").read_bytes())["libraries"]
    text = b"".join(file.read_bytes() for file in tree.rglob("*") if file.is_file())
    return [
        *(["-rdc=true"] if b"kp_separable_compilation" in text else []),
        *(
            f"-l{library['replaces'][0]}"
            for library in libraries.values()
            if library["header"].encode() in text
        ),
    ]


def programs_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.suffix == ".cu" else []
    if (path / "main.cu").exists():
        return [path]
    return [program for entry in sorted(path.iterdir()) for program in programs_in(entry)]
