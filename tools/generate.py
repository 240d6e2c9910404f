#!/usr/bin/env python3
"""Writes all that follows from the tables in runtime/data. CMake runs this when one changes.

The runtime's generated files are committed, since its users have no Python. The translator's are
joined with its other data in the build folder.
"""

import argparse
import json
import os
import sys
from pathlib import Path

from api_table import ROOT, Topic, read_table
from cuda_api import cudart_source, declaration_files, library_layer, renames
from cuda_names import cuda_names_files
from helper_packs import helper_packs
from library_c import c_header, c_source, cuda_declarations
from library_native import native_header, portable_header, queries_header
from library_table import Library, read_libraries
from runtime_api import runtime_files
from shell_data import shell_data

Files = dict[Path, bytes]


def copied(source: Path, target: Path) -> Files:
    return {target / Path(folder, name).relative_to(source): Path(folder, name).read_bytes()
            for folder, _, names in os.walk(source, followlinks=True) for name in names}


def library_files(table: list[Topic], libraries: list[Library]) -> dict[str, str]:
    """By their paths in the runtime."""
    entries = json.loads((ROOT / "runtime/data/libraries.json").read_bytes())["libraries"]
    files = cuda_names_files(table, libraries, entries)
    for library in libraries:
        name = library.name
        files[f"include/kp/tables/{name}.hpp"] = portable_header(library)
        files[f"include/kp/c/{name}.h"] = c_header(library, entries[name]["header"], table)
        if library.calls():
            files[f"src/c/{name}.cpp"] = c_source(library, table)
        if not library.native:
            files[f"include/kp/tables/{name}_calls.hpp"] = queries_header(library)
        for platform in library.native if library.calls() else ():
            files[f"backends/gpu/include/kp/backend/tables/{name}_{platform}.hpp"] = (
                native_header(library, platform))
    return files


def add_renames(table: list[Topic], libraries: list[Library], files: Files, pack: Path) -> None:
    wanted = renames(table)
    for library in libraries:
        for item, cuda, name in library.renames():
            wanted[item.rule][cuda] = f"kp::{name}"
    for path in sorted(path for path in files if path.parent == pack and path.suffix == ".json"):
        data = json.loads(files[path])
        for rule in data["rules"]:
            if names := wanted.pop(rule["id"], None):
                if twice := set(names) & set(rule.get("rename", {})):
                    sys.exit(f"{path.name} repeats the API table: {', '.join(sorted(twice))}")
                rule["rename"] = names | rule.get("rename", {})
                files[path] = json.dumps(data, indent=2).encode()
    if wanted:
        sys.exit(f"the API table names rules that rules/kp lacks: {', '.join(wanted)}")


def translator_data(table: list[Topic], libraries: list[Library], share: Path) -> Files:
    files = (copied(ROOT / "rules", share / "rules")
             | copied(ROOT / "translator/parse/cuda", share / "cuda")
             | copied(ROOT / "translator/toolkit", share / "toolkit"))
    add_renames(table, libraries, files, share / "rules/kp")
    files |= {share / "cuda" / name: text.encode()
              for name, text in declaration_files(table).items()}
    files = {path: data for path, data in files.items()
             if not path.is_relative_to(share / "rules/helper")}
    files |= {share / "rules" / name: text.encode() for name, text in helper_packs(table).items()}
    for library in libraries:
        files |= {share / "cuda" / name: text.encode()
                  for name, text in cuda_declarations(library, table).items()}
        files[share / f"toolkit/libraries/{library.name}.inc"] = library_layer(library).encode()
    files[share / "toolkit/cudart.c"] = cudart_source(table).encode()
    return files


def stale(files: Files) -> list[Path]:
    return [path for path, data in files.items() if not path.exists() or path.read_bytes() != data]


def clear_out(share: Path, files: Files) -> None:
    for folder in (share / name for name in ("rules", "cuda", "toolkit")):
        # Writing through a link would change the sources.
        if folder.is_symlink():
            folder.unlink()
        for path in list(folder.rglob("*")):
            if path.is_file() and path not in files:
                path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="fail if a committed file is stale")
    action.add_argument("--share", type=Path, help="the folder for the translator's data")
    options = parser.parse_args()
    table, libraries = read_table(), read_libraries()
    texts = runtime_files(table) | library_files(table, libraries) | {"make/data.sh": shell_data()}
    files = {ROOT / "runtime" / name: text.encode() for name, text in texts.items()}
    if options.check:
        sys.exit("\n".join(f"{path} is stale: run tools/generate.py" for path in stale(files)) or 0)
    if options.share:
        files |= translator_data(table, libraries, options.share)
        clear_out(options.share, files)
    for path in stale(files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])


if __name__ == "__main__":
    main()
