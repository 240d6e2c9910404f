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

from alpaka_support import support_files
from api_table import ROOT, Topic, read_table
from cuda_api import cudart_source, declaration_files, library_layer, renames
from runtime_api import runtime_files
from shell_data import shell_data

Files = dict[Path, bytes]


def copied(source: Path, target: Path) -> Files:
    return {target / Path(folder, name).relative_to(source): Path(folder, name).read_bytes()
            for folder, _, names in os.walk(source, followlinks=True) for name in names}


def add_renames(table: list[Topic], files: Files, pack: Path) -> None:
    wanted = renames(table)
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


def translator_data(table: list[Topic], share: Path) -> Files:
    files = (copied(ROOT / "rules", share / "rules")
             | copied(ROOT / "translator/parse/cuda", share / "cuda")
             | copied(ROOT / "translator/toolkit", share / "toolkit"))
    add_renames(table, files, share / "rules/kp")
    files |= {share / "cuda" / name: text.encode()
              for name, text in declaration_files(table).items()}
    files |= {share / "rules/alpaka" / name: text.encode()
              for name, text in support_files(table).items()}
    libraries = json.loads((ROOT / "runtime/data/libraries.json").read_bytes())["libraries"]
    for library in (name for name, entry in libraries.items() if "c_header" in entry):
        rules = json.loads(files[share / f"rules/kp/{library}.json"])["rules"]
        files[share / f"toolkit/libraries/{library}.inc"] = library_layer(rules).encode()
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
    table = read_table()
    texts = runtime_files(table) | {"make/data.sh": shell_data()}
    files = {ROOT / "runtime" / name: text.encode() for name, text in texts.items()}
    if options.check:
        sys.exit("\n".join(f"{path} is stale: run tools/generate.py" for path in stale(files)) or 0)
    if options.share:
        files |= translator_data(table, options.share)
        clear_out(options.share, files)
    for path in stale(files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])


if __name__ == "__main__":
    main()
