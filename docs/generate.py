#!/usr/bin/env python3
"""Writes the parts of the manual that follow from the rule files.

usage: generate.py KERNPORT [--check]
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterable

ROOT = Path(__file__).resolve().parent.parent
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
NAMES_SHOWN = 3

Rule = dict[str, Any]
RULES: list[Rule] = [
    rule
    for file in sorted(ROOT.glob("rules/kp/*.json"))
    for rule in json.loads(file.read_text())["rules"]
]
LIBRARIES = json.loads((ROOT / "runtime/libraries.json").read_text())["libraries"].values()
BACKENDS = json.loads((ROOT / "runtime/backends.json").read_text())["backends"]
FAMILIES = {
    name: name if backend["language"] in ("CUDA", "HIP") else "cpu"
    for name, backend in BACKENDS.items()
}


def text(value: Any) -> str:
    return " ".join(value) if isinstance(value, list) else str(value)


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |\n" for row in lines)


def link(rule: Rule) -> str:
    return f"[{rule['id']}](rules.md#{rule['id'].replace('.', '')})"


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
            [link(rule), some_names(rule, *fields), *(cells[row] for cells in columns)]
            for row, rule in enumerate(rules, 1)
        ),
    )


def unsupported() -> str:
    return table(
        ["rule", "API", "instead", "can be kept for cuda"],
        (
            [
                link(rule),
                some_names(rule, "unsupported_headers", "unsupported"),
                re.sub(r"([*_<])", r"\\\1", text(rule["doc"])),
                "yes" if rule.get("cuda_only") else "no",
            ]
            for rule in RULES
            if rule["id"].startswith("unsupported.") or "unsupported" in rule
        ),
    )


def pack_rules(pack: Path) -> str:
    """Each of a pack's own rules, with its example."""

    def code(language: str, value: Any) -> str:
        lines = value if isinstance(value, list) else [value]
        return "\n".join([f"\n```{language}", *lines, "```\n"])

    page = ""
    for file in sorted(set(pack.glob("*.json")) - {pack / "pack.json"}):
        page += f"\n### {file.stem}\n"
        for rule in json.loads(file.read_text())["rules"]:
            doc = re.sub(r"([*_<])", r"\\\1", text(rule.get("doc", "")))
            page += f"\n**`{rule['id']}`** {doc}".rstrip() + "\n"
            for language, side in (("cuda", "before"), ("cpp", "after")):
                if side in rule.get("example", {}):
                    page += code(language, rule["example"][side])
    return page + "\n"


def pack_pages() -> dict[str, str]:
    pages = {}
    for pack in sorted(manifest.parent for manifest in ROOT.glob("rules/*/pack.json")):
        name, rules = f"docs/{pack.name}.md", pack_rules(pack)
        if (ROOT / name).exists():
            pages[name] = GENERATED.sub(
                lambda part: part[1] + rules + part[3] if part[2] == "rules" else part[0],
                (ROOT / name).read_text(),
            )
    return pages


def main() -> None:
    for rule in RULES:
        if unknown := set(rule.get("backends", {})) - {*FAMILIES, "cpu"}:
            sys.exit(f"{rule['id']} names a back end that does not exist: {', '.join(unknown)}")
    tables = {"supported": supported(), "unsupported": unsupported()}
    coverage, count = GENERATED.subn(
        lambda part: part[1] + tables[part[2]] + part[3], (ROOT / "docs/coverage.md").read_text()
    )
    if count != len(tables):
        sys.exit("docs/coverage.md lacks a '<!-- generated: NAME -->' part")
    command = [sys.argv[1], "rules", "reference", "--no-config"]
    reference = subprocess.check_output(command, text=True)

    pages = {"docs/rules.md": reference, "docs/coverage.md": coverage, **pack_pages()}
    for name, wanted in pages.items():
        if "--check" not in sys.argv:
            (ROOT / name).write_text(wanted)
        elif (ROOT / name).read_text() != wanted:
            sys.exit(f"{name} is stale; run: cmake --build build --target rule-reference")


if __name__ == "__main__":
    main()
