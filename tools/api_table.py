"""Reads the API table in runtime/data/api, whose README gives the format."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

ROOT = Path(__file__).resolve().parents[1]
TABLE = ROOT / "runtime/data/api"
VERSION = 1

# The fields that each kind of entry must have and may have, beside "cuda" and "doc".
KINDS: dict[str, tuple[set[str], set[str]]] = {
    "enum": ({"values"}, set()),
    "struct": ({"fields"}, {"cuda_tag"}),
    "union": ({"fields"}, set()),
    "opaque": (set(), {"cuda_tag"}),
    "handle": ({"object", "cuda_tag"}, set()),
    "alias": ({"type"}, set()),
    "callback": ({"parameters"}, set()),
    "constant": ({"value"}, {"type", "zero_of"}),
    "call": ({"parameters"}, {"result", "in_kernels", "own_layout", "inline_in_cuda", "cuda_file",
                              "in_shared_core"}),
    "intrinsic": ({"result", "parameters"}, {"on_host"}),
}


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    default: str

    @staticmethod
    def parse(text: str) -> "Parameter":
        declaration, _, default = text.partition(" = ")
        kind, name = declaration.rsplit(" ", 1)
        return Parameter(kind, name, default)


@dataclass(frozen=True)
class Enumerator:
    name: str
    cuda: str
    value: str
    note: str = ""  # An error's text, or the property that a device attribute fills.


@dataclass
class Entry:
    kind: str
    name: str
    rule: str
    cuda: list[str] = field(default_factory=list)
    doc: str = ""
    values: list[Enumerator] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    parameters: list[str] = field(default_factory=list)
    result: str = "Error"
    type: str = ""
    value: str = ""
    object: str = ""
    zero_of: str = ""
    cuda_tag: str = ""
    cuda_file: str = ""
    inline_in_cuda: bool = False
    in_kernels: bool = False
    own_layout: bool = False
    on_host: bool = False
    in_shared_core: bool = False

    def can_use_default_queue(self) -> bool:
        return self.kind == "call" and self.name != "destroy_queue" and (
            self.name.startswith(("memcpy", "memset"))
            or any(text.startswith("QueueHandle ") for text in self.parameters))

    def named_parameters(self) -> list[Parameter]:
        return [Parameter.parse(text) for text in self.parameters]

    def typedefs(self) -> list[str]:
        """CUDA's names for an enum, struct or union, other than its tag."""
        return self.cuda if self.cuda_tag else self.cuda[1:]

    def renames(self) -> Iterator[tuple[str, str]]:
        yield from ((name, self.name) for name in self.cuda)
        yield from ((value.cuda, value.name) for value in self.values)


@dataclass
class Topic:
    name: str
    doc: str
    entries: list[Entry]
    header: str = ""
    includes: list[str] = field(default_factory=list)
    cuda_file: str = "runtime"
    feature: str = ""


def read_entry(rule: str, data: dict[str, Any]) -> Entry:
    kind = next(iter(data))
    if kind not in KINDS:
        raise ValueError(f"'{kind}' is no kind of entry")
    rest = {key: value for key, value in data.items() if key != kind}
    needed, optional = KINDS[kind]
    if wrong := (needed - set(rest)) | (set(rest) - needed - optional - {"cuda", "doc"}):
        raise ValueError(f"{data[kind]}: missing or unknown: {', '.join(sorted(wrong))}")
    if isinstance(rest.get("cuda"), str):
        rest["cuda"] = [rest["cuda"]]
    rest["values"] = [Enumerator(*map(str, row)) for row in rest.get("values", [])]
    return Entry(kind, data[kind], rule, **rest)


def read_topic(name: str) -> Topic:
    path = TABLE / f"{name}.json"
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        entries = [read_entry(rule, entry)
                   for rule, listed in data.pop("rules").items() for entry in listed]
        return Topic(name, entries=entries, **data)
    except (KeyError, TypeError, ValueError) as error:
        raise SystemExit(f"{path}: {error}") from error


def read_table() -> list[Topic]:
    index = json.loads((TABLE / "index.json").read_text(encoding="utf-8"))
    if index["version"] != VERSION:
        raise SystemExit(f"{TABLE}: this is not version {VERSION} of the format")
    if unlisted := {path.stem for path in TABLE.glob("*.json")} - {"index", *index["topics"]}:
        raise SystemExit(f"{TABLE}/index.json lacks {', '.join(sorted(unlisted))}")
    return [read_topic(name) for name in index["topics"]]


def respelled(text: str, spellings: dict[str, str]) -> str:
    """A type or value of the table, with its names as another API has them."""
    return re.sub(r"\w+", lambda word: spellings.get(word[0], word[0]), text)


def braced(head: str, lines: list[str], tail: str = "") -> str:
    return "\n".join([f"{head} {{", *(f"  {line}" for line in lines), f"}}{tail};"])
