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


def flags_of(backend: str) -> Flags:
    path = RUNTIME / "backends.json"
    try:
        entry = json.loads(path.read_text(encoding="utf-8"))["backends"][backend]
        return Flags(
            runtime=[f"-I{RUNTIME / folder}" for folder in entry["include_dirs"]]
            + [f"-D{define}" for define in entry["defines"]],
            kernel=entry["kernel_flags"],
            link=entry["link_flags"] + [f"-l{library}" for library in entry["libraries"]],
        )
    except (KeyError, ValueError) as error:
        raise Failure(f"{path}: cannot read the {backend} back end: {error!r}") from error
