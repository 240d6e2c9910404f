"""Spells the tables of back ends, libraries and options for a shell, which cannot read JSON."""

import json
import shlex
from typing import Any

from api_table import ROOT


def load(name: str) -> Any:
    return json.loads((ROOT / f"runtime/data/{name}.json").read_text(encoding="utf-8"))


def words(value: str | list[str]) -> str:
    if isinstance(value, str):
        return value
    if len(value) > 1 and any(" " in item for item in value):
        raise ValueError(f"the shell cannot tell the items of {value} apart")
    return " ".join(value)


def array(name: str, entries: dict[str, str]) -> str:
    lines = (f"  [{shlex.quote(key)}]={shlex.quote(value)}" for key, value in entries.items())
    return "\n".join([f"declare -A {name}=(", *lines, ")"])


def flattened(entries: dict[str, Any]) -> dict[str, str]:
    return {f"{name}.{key}": words(value)
            for name, entry in entries.items() for key, value in entry.items()}


def shell_data() -> str:
    backends, libraries = load("backends"), load("libraries")
    replacing = dict.fromkeys(libraries["core_replaces"], "core") | {
        replaced: name for name, entry in libraries["libraries"].items()
        for replaced in entry.get("replaces", [])}
    options = {name: {"short": name, "takes": "nothing", "values": ".*"} | entry
               for name, entry in load("nvcc-options")["options"].items()
               if entry.get("of") != "host"}
    joined = [f"-{option['short']}" for option in options.values() if option.get("joined")]
    return "\n".join([
        "# shellcheck shell=bash disable=SC2034,SC2054",
        "# Generated from the data folder by tools/generate.py. Do not edit.",
        f"backend_names={shlex.quote(', '.join(backends['backends']))}",
        array("build_data", flattened(backends["parts"] | backends["backends"])),
        array("library_data", flattened(libraries["libraries"])),
        array("library_replacing", replacing),
        f"joined_options=({' '.join(joined)})",
        array("short_names", {f"--{name}": f"-{o['short']}" for name, o in options.items()}),
        array("option_data", {f"-{o['short']}": f"{o['takes']} {o['role']} {o['values']}"
                              for o in options.values()}),
        ""])
