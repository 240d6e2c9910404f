#!/usr/bin/env python3
"""Writes the parts of the manual that follow from the rule files.

usage: write_references.py SHARE [--check]

SHARE is the build's share/kernport, whose rules have the renames of the API table.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any, Iterable

ROOT = Path(__file__).resolve().parent.parent
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
NAMES_SHOWN = 3

Rule = dict[str, Any]
PACKS = Path(sys.argv[1]) / "rules"


def topics(pack: str) -> dict[str, list[Rule]]:
    files = sorted((PACKS / pack).glob("*.json"))
    return {f.stem: json.loads(f.read_text())["rules"] for f in files if f.stem != "pack"}


RULES = [rule for rules in topics("kp").values() for rule in rules]
LIBRARIES = json.loads((ROOT / "runtime/data/libraries.json").read_text())["libraries"].values()
BACKENDS = json.loads((ROOT / "runtime/data/backends.json").read_text())["backends"]
FAMILIES = {name: backend["family"] for name, backend in BACKENDS.items()}


def text(value: Any) -> str:
    return " ".join(value) if isinstance(value, list) else str(value)


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |\n" for row in lines)


def escaped(value: Any) -> str:
    return re.sub(r"([*_<\[])", r"\\\1", text(value))


def some_names(rule: Rule, *fields: str) -> str:
    """The shortest are mostly the best known."""
    every = {name for field in fields for name in rule.get(field, [])}
    names = sorted(every, key=lambda name: (len(name), name))
    shown = ", ".join(f"`{name}`" for name in names[:NAMES_SHOWN])
    return shown + (f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else "")


def support(rule: Rule, backend: str) -> str:
    family, limits = FAMILIES[backend], rule.get("backends", {})
    if limit := limits.get(backend, limits.get(family)):
        return text(limit)
    headers = [*rule.get("includes", []), *rule.get("headers", {}).values()]
    for library in LIBRARIES:
        if f"<{library['header']}>" in headers and f"{family}_package" in library:
            return f"with {library[family + '_package']}"
    return "yes"


def supported() -> str:
    fields = ("rename", "keep", "headers")
    rules = [rule for rule in RULES if any(field in rule for field in (*fields, "backends"))]
    columns: dict[tuple[str, ...], list[str]] = {}
    for backend, family in FAMILIES.items():
        cells = (family, *(support(rule, backend) for rule in rules))
        columns.setdefault(cells, []).append(backend)
    return table(
        ["rule", "API", *(", ".join(backends) for backends in columns.values())],
        (
            [f"`{rule['id']}`", some_names(rule, *fields), *(cells[row] for cells in columns)]
            for row, rule in enumerate(rules, 1)
        ),
    )


def unsupported() -> str:
    return table(
        ["rule", "API", "instead", "can be kept for cuda"],
        (
            [
                f"`{rule['id']}`",
                some_names(rule, "unsupported_headers", "unsupported"),
                escaped(rule["doc"]),
                "yes" if rule.get("cuda_only") else "no",
            ]
            for rule in RULES
            if rule["id"].startswith("unsupported.") or "unsupported" in rule
        ),
    )


def kind(rule: Rule) -> str:
    ways = {"table": ("rename", "headers", "keep", "unsupported", "unsupported_headers"),
            "matcher": ("match",), "templates": ("templates",),
            "layout": ("move", "wrap", "provided")}
    found = [way for way, fields in ways.items() if any(field in rule for field in fields)]
    return ", ".join(found + ["optional"] * rule.get("optional", False))


def index(pack: str) -> str:
    """A pack's own rules, each with its first sentence, or that of the rule that it respells."""
    docs = {rule["id"]: text(rule["doc"]) for name in ("kp", pack)
            for rules in topics(name).values() for rule in rules if "doc" in rule}
    rules = [rule for rules in topics(pack).values() for rule in rules]
    return table(["rule", "kind", "in short"], (
        [f"`{rule['id']}`", kind(rule),
         escaped(docs.get(rule["id"], "").split(". ")[0].rstrip("."))]
        for rule in sorted(rules, key=lambda rule: rule["id"])))


def main() -> None:
    for rule in RULES:
        if unknown := set(rule.get("backends", {})) - {*FAMILIES, "cpu"}:
            sys.exit(f"{rule['id']} names a back end that does not exist: {', '.join(unknown)}")
    pages = {
        "reference/coverage.md": {"supported": supported(), "unsupported": unsupported()},
        "reference/rules.md": {"rules": index("kp")},
        "guide/alpaka.md": {"rules": index("alpaka")},
        "guide/kokkos.md": {"rules": index("kokkos")},
    }
    for name, parts in pages.items():
        path = ROOT / "docs" / name
        wanted, count = GENERATED.subn(lambda part: part[1] + parts[part[2]] + part[3],
                                       path.read_text())
        if count != len(parts):
            sys.exit(f"{path} lacks a '<!-- generated: NAME -->' part")
        if "--check" not in sys.argv:
            path.write_text(wanted)
        elif path.read_text() != wanted:
            sys.exit(f"{path} is stale; run: cmake --build build --target rule-reference")


if __name__ == "__main__":
    main()
