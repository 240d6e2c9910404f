"""Reads the tables of NVIDIA's libraries. runtime/data/libraries/README.md has their format."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, Iterator

from api_table import ROOT

TABLES = ROOT / "runtime/data/libraries"
ELEMENTS = ("float", "double", "float2", "double2", "half")
KINDS = ("enum", "handle", "const_handle", "alias", "struct", "union", "constant", "call")


@dataclass
class Value:
    name: str
    cuda: str
    number: int
    hip: str | bool = True


@dataclass
class Variant:
    """A call, for one type of element if it is a template."""

    element: str
    cuda: list[str]
    parameters: list[str]


@dataclass
class Item:
    kind: str
    name: str
    rule: str
    cuda: list[str]
    doc: str = ""
    values: list[Value] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    parameters: list[str] = field(default_factory=list)
    letters: list[str] = field(default_factory=list)
    result: str = ""
    type: str = ""
    value: str = ""
    object: str = ""
    cuda_tag: str = ""
    symbol: str = ""
    hip: str | bool = True
    by_hand: bool = False
    by_number: bool = False
    is_native: bool = False
    late_on_hip: bool = False

    def distinct_values(self) -> list[Value]:
        """CUDA may have several names for one."""
        first: dict[str, Value] = {}
        for value in self.values:
            first.setdefault(value.name, value)
        return list(first.values())

    def variants(self) -> Iterator[Variant]:
        if not self.letters:
            yield Variant("", self.cuda, self.parameters)
        for letter, element in zip(self.letters, ELEMENTS):
            if letter != "-":
                types = {"T": element, "R": element.rstrip("2")}
                yield Variant(
                    element,
                    [name.replace("*", letter) for name in self.cuda],
                    [
                        re.sub(r"\b[TR]\b", lambda word: types[str(word[0])], parameter)
                        for parameter in self.parameters
                    ],
                )


@dataclass
class Library:
    name: str
    doc: str
    namespace: str
    items: list[Item]
    uses: list["Library"]
    result: str = "Status"
    native: dict[str, str] = field(default_factory=dict)
    hip_macros: list[str] = field(default_factory=list)
    conversions: dict[str, list[str]] = field(default_factory=dict)
    loads: str = ""
    header: str = ""

    def with_used(self) -> list["Library"]:
        return [*(one for used in self.uses for one in used.with_used()), self]

    def calls(self) -> list[Item]:
        return [item for item in self.items if item.kind == "call"]

    def path(self, name: str, element: str = "") -> str:
        """Its name in C++, below kp."""
        if element:
            name += "<kp::half>" if element == "half" else f"<{element}>"
        return name[2:] if name.startswith("::") else f"{self.namespace}::{name}".lstrip(":")

    def renames(self) -> Iterator[tuple[Item, str, str]]:
        """Each of CUDA's names, with its path."""
        for item in self.items:
            for variant in item.variants():
                yield from (
                    (item, name, self.path(item.name, variant.element)) for name in variant.cuda
                )
            if item.kind == "enum" and item.cuda_tag not in ("", *item.cuda):
                yield item, item.cuda_tag, self.path(item.name)
            yield from ((item, value.cuda, self.path(value.name)) for value in item.values)


def c_name(path: str) -> str:
    """As the translator spells it for a C file."""
    return "kp_" + re.sub("::|<", "_", path.replace("<kp::", "<")).rstrip(">")


def read_item(rule: str, data: dict[str, Any], result: str) -> Item:
    kind = next(iter(data))
    if kind not in KINDS:
        raise ValueError(f"'{kind}' is no kind of entry")
    rest = {key: value for key, value in data.items() if key not in (kind, "for")}
    rest["cuda"] = [rest["cuda"]] if isinstance(rest["cuda"], str) else rest["cuda"]
    rest["values"] = [Value(*row) for row in rest.get("values", [])]
    rest["parameters"] = [one for one in rest.get("parameters", "").split(", ") if one]
    rest.setdefault("result", result)
    return Item(kind, data[kind], rule, letters=data.get("for", "").split(), **rest)


def read_library(name: str) -> Library:
    path = TABLES / f"{name}.json"
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        items = [
            read_item(rule, item, data.get("result", "Status"))
            for rule, listed in data.pop("rules").items()
            for item in listed
        ]
        uses = [read_library(used) for used in data.pop("uses", [])]
        return Library(name, items=items, uses=uses, **data)
    except (KeyError, TypeError, ValueError) as error:
        raise SystemExit(f"{path}: {error}") from error


def read_libraries() -> list[Library]:
    return [read_library(path.stem) for path in sorted(TABLES.glob("*.json"))]
