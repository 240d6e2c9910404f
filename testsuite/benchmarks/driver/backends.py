"""Reads the flags that kernport builds with, so that the twins get the same."""

import json
from dataclasses import dataclass

from .commands import Failure
from .suite import REPOSITORY

RUNTIME = REPOSITORY / "runtime"


@dataclass(frozen=True)
class Flags:
    runtime: list[str]
    kernel: list[str]
    link: list[str]
    clang: list[str]
    gnu: list[str]


def flags_of(backend: str) -> Flags:
    path = RUNTIME / "data/backends.json"
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        own = data["backends"][backend]
        entries = [data["parts"][part] for part in own["parts"]] + [own]

        def listed(key: str) -> list[str]:
            return [item for entry in entries for item in entry.get(key, [])]

        return Flags(
            runtime=[f"-I{RUNTIME / folder}" for folder in listed("include_dirs")]
            + [f"-D{define}" for define in listed("defines")],
            kernel=listed("kernel_flags"),
            link=listed("link_flags") + [f"-l{library}" for library in listed("libraries")],
            clang=listed("clang_flags"),
            gnu=listed("gnu_flags"),
        )
    except (KeyError, ValueError) as error:
        raise Failure(f"{path}: cannot read the {backend} back end: {error!r}") from error
